import { Observable } from '../observable.ts'
import { defineTexts } from '../texts.ts'
import type { BrowserContext } from './context.ts'

export type Endpoints = Record<string, { answer(payload: never): unknown }>
export type Takes<Api extends Endpoints, Name extends keyof Api> = Parameters<Api[Name]['answer']>[0]
export type Gives<Api extends Endpoints, Name extends keyof Api> = Awaited<ReturnType<Api[Name]['answer']>>

const RECONNECT_MS = 1000
/** Long enough for a person to read that their call failed. */
const ASK_AGAIN_MS = 3000

const [, translate] = defineTexts({
  'DSH did not answer ({reason}). Check that it is running, then try again.':
    'DSH 没有响应（{reason}）。请确认它正在运行，然后重试。',
})

/** A call got no answer at all. That stops being news once DSH answers another. */
export class UnansweredError extends Error {
  readonly recovered: Promise<void>

  constructor(cause: unknown, recovered: Promise<void>) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    super(translate('DSH did not answer ({reason}). Check that it is running, then try again.', { reason }), { cause })
    this.recovered = recovered
  }
}

/** The browser's end of a plugin's channel: calls go over DSH's RPC, and a socket says when to ask again. */
export class Channel<Api extends Endpoints> {
  readonly name: string
  /** Rises whenever an answer may have changed. */
  readonly changes = new Observable(0)
  readonly isOffline = new Observable(false)
  private ctx: BrowserContext | undefined
  private recovery = Promise.withResolvers<void>()
  private askAgainTimer: ReturnType<typeof setTimeout> | undefined

  constructor(name: string) {
    this.name = name
  }

  /** For a channel that is only asked, and pushes nothing. */
  attach(ctx: BrowserContext): void {
    this.ctx = ctx
  }

  /** Gives the function that closes it. */
  open(ctx: BrowserContext): () => void {
    this.attach(ctx)
    let socket: WebSocket
    let timer: ReturnType<typeof setTimeout> | undefined
    const connect = (): void => {
      socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/${this.name}/changes`)
      socket.onmessage = () => {
        this.isOffline.set(false)
        this.refresh()
      }
      socket.onclose = () => {
        this.isOffline.set(true)
        timer = setTimeout(connect, RECONNECT_MS)
      }
    }
    connect()
    addEventListener('focus', this.refresh)
    return () => {
      removeEventListener('focus', this.refresh)
      clearTimeout(timer)
      socket.onclose = null
      socket.close()
    }
  }

  readonly refresh = (): void => this.changes.set(this.changes.get() + 1)

  async call<Name extends keyof Api & string>(endpoint: Name, payload: Takes<Api, Name>): Promise<Gives<Api, Name>> {
    if (!this.ctx) throw new Error(`The channel ${this.name} is not open.`)
    const result = await this.ctx.connection.rpc.call(`/${this.name}`, endpoint, payload).catch((error: unknown) => {
      this.askAgainSoon()
      throw new UnansweredError(error, this.recovery.promise)
    })
    if (this.askAgainTimer === undefined) {
      this.recovery.resolve()
      this.recovery = Promise.withResolvers()
    }
    if (!result.ok) throw new Error(result.error.message)
    const reply = result.value as { value: Gives<Api, Name> } | { error: string }
    if ('error' in reply) throw new Error(reply.error)
    return reply.value
  }

  private askAgainSoon(): void {
    this.askAgainTimer ??= setTimeout(() => {
      this.askAgainTimer = undefined
      this.refresh()
    }, ASK_AGAIN_MS)
  }
}
