import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import {
  type CallId,
  type ContentBlock,
  createUserMessage,
  type GenerateOptions,
  isAgentLoopRequest,
  type StreamChunk,
} from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../errors.ts'
import { newScriptedCallId } from '../call-ids.ts'
import type { JsonObject } from '../json.ts'
import { SCRIPTED_MARK } from '../scripted-mark.ts'
import { shorten } from '../text.ts'
import { streamBlocks, streamFailure } from './scripted-stream.ts'
import { isSubagent } from './sessions.ts'

export type TurnReply = { text: string } | { error: string } | 'ask the model'

/** A turn that Crystra answers in the model's place: at most one tool call, then a reply. */
export interface Script {
  /** Enters the history as the turn begins. */
  context?: UserMessage
  call?: { name: string; args: JsonObject }
  /** `result` is the call's, if it was made. Only the web's chat `hasCommands`. */
  reply(result: ToolExecutionResult | undefined, hasCommands: boolean): TurnReply
  /** `failure` is the host's error, if that is what ended the turn or kept it from beginning. */
  onEnd?(failure?: string): void
}

/** A script for a message that a person typed; `contested` when the plugin itself has two. */
export type Claim = (agent: Agent, text: string) => Promise<Script | 'contested' | undefined>

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Each plugin that would answer the message adds to `claims`. */
    'crystra/claim/1'(agent: Agent, message: UserMessage, claims: unknown[]): Promise<void>
  }
}

interface Playing {
  script: Script
  agent: Agent
  callId: CallId
  isCalled: boolean
  result?: ToolExecutionResult
  restorePresentation?(): void
}

/** DeepSeek refuses a later request if a turn with a tool call has no reasoning. Some adapters put it before the text. */
const REASONING = { type: 'reasoning', text: `${SCRIPTED_MARK} in the agent's place.\n\n` } as const

export class ScriptedTurns {
  private readonly queued = new Map<string, Script>()
  private readonly playing = new Map<string, Playing>()
  private readonly titles = new WeakMap<object, string>()
  /** The error of each session's latest turn, if it failed. */
  private readonly failures = new WeakMap<object, string>()
  private readonly claims = new WeakMap<UserMessage, ReturnType<Claim>>()
  private readonly ctx: Context

  constructor(ctx: Context, claim: Claim) {
    this.ctx = ctx
    ctx.on('crystra/claim/1', async (agent, message, claims) => {
      const text = plainText(message)
      if (text !== undefined && !this.claims.has(message)) this.claims.set(message, claim(agent, text))
      const own = await this.claims.get(message)
      if (own) claims.push(own)
    })
    ctx.on(
      'agent/pre-step',
      async ({ agent, messages, step }, next) => {
        const typed = messages.filter(({ source }) => source.kind === 'user')
        if (step === 1) await this.open(agent, messages, typed)
        // Something that the person said meanwhile is for the model.
        else if (typed.length > 0) this.end(agent.id)
        const decision = await next()
        const context = step === 1 && this.playing.get(agent.id)?.script.context
        return context && decision.kind === 'enter'
          ? { ...decision, messages: [...decision.messages, context] }
          : decision
      },
      { prepend: true },
    )
    ctx.on('llm/stream', (options, next) => this.answer(options) ?? next())
    ctx.on('tools/result', (exec, result) => {
      const playing = this.playing.get(exec.agent?.id ?? '')
      if (playing?.callId !== exec.callId) return
      playing.result = result
      playing.restorePresentation?.()
    })
    ctx.on('agent/error', ({ agent, error }) => {
      this.failures.set(agent.session, messageOf(error))
      this.end(agent.id, messageOf(error))
    })
    ctx.on('session/event', (session, { type }) => {
      if (type === 'turn/start') this.failures.delete(session)
      if (type === 'turn/end') this.end(session.id)
    })
    ctx.on('agent/inbox/discarded', ({ message }) => this.take(message)?.onEnd?.())
  }

  /** Opens a turn for the script, after any turn in progress. Approvals work only inside one. */
  begin(agent: Agent, summary: string, script: Script): void {
    const message = noticeOf(summary)
    this.queued.set(message.id, script)
    agent.followup(message)
    // A session that has been closed meanwhile has no inbox to tidy.
    this.endIfNeverPlayed(agent, message).catch(() => {})
  }

  /** A turn can fail or be stopped before its first step, as when a plugin throws while the prompt is assembled. */
  private async endIfNeverPlayed(agent: Agent, message: UserMessage): Promise<void> {
    await this.outlastFailures(agent, message)
    const script = this.take(message)
    if (!script) return
    script.onEnd?.(this.failures.get(agent.session))
    // If it is still waiting, the next turn would give it to the model as a message.
    agent.inbox.remove(message.id)
  }

  /** Waits until the agent is idle. DSH leaves its queue standing after a failed turn, so this moves it on as far as the message. */
  private async outlastFailures(agent: Agent, message: UserMessage): Promise<void> {
    let lastPlace = Infinity
    while (this.queued.has(message.id)) {
      await agent.whenIdle()
      // Another script that waited here may have woken the agent already.
      if (agent.status !== 'idle') continue
      const place = agent.inbox.nextTurn.findIndex(({ id }) => id === message.id)
      // A turn that the person stopped has no failure, and a queue that has not moved never will.
      if (place < 0 || place >= lastPlace || !this.failures.has(agent.session)) return
      lastPlace = place
      // Only a new message wakes the agent, which then takes the oldest one.
      const nudge = noticeOf('Go on.')
      agent.followup(nudge)
      agent.inbox.remove(nudge.id)
    }
  }

  /** The script that made this tool call, if one did. */
  scriptOf(agent: Agent, callId: string): Script | undefined {
    const playing = this.playing.get(agent.id)
    return playing?.callId === callId ? playing.script : undefined
  }

  /** Ends a turn that the model began: the script's reply stands in for the model's next request. */
  finish(agent: Agent, script: Pick<Script, 'reply'>): void {
    this.play(agent, script)
  }

  /** Whether any plugin answers this message in the model's place. Ask once the turn's first step has been prepared. */
  async isScripted(agent: Agent, typed: UserMessage): Promise<boolean> {
    if (this.playing.has(agent.id)) return true
    const [claim, rival] = await this.claimsOn(agent, typed)
    return claim !== undefined && claim !== 'contested' && rival === undefined
  }

  private async claimsOn(agent: Agent, typed: UserMessage): Promise<unknown[]> {
    const claims: unknown[] = []
    await this.ctx.parallel('crystra/claim/1', agent, typed, claims)
    return claims
  }

  private play(agent: Agent, script: Script): void {
    this.playing.set(agent.id, { script, agent, callId: newScriptedCallId() as CallId, isCalled: false })
  }

  private async open(agent: Agent, messages: readonly UserMessage[], [typed, second]: UserMessage[]): Promise<void> {
    let script = messages.map((message) => this.take(message)).find(Boolean)
    if (!script && typed && !second && !isSubagent(agent)) {
      const claims = await this.claimsOn(agent, typed)
      const own = await this.claims.get(typed)
      script = claims.length === 1 && own !== 'contested' ? own : undefined
      if (script) this.titles.set(agent.session, plainText(typed) ?? '')
      else this.titles.delete(agent.session)
    }
    if (script) this.play(agent, script)
  }

  private answer(options: GenerateOptions): AsyncIterable<StreamChunk> | undefined {
    const { sessionId, purpose } = options
    if (sessionId === undefined) return undefined
    if (purpose === 'session-title') {
      const title = this.titles.get(this.ctx.get('sessions')?.get(sessionId) ?? {})
      return title === undefined ? undefined : streamBlocks([{ type: 'text', text: title }])
    }
    const playing = this.playing.get(sessionId)
    if (playing && purpose === 'compaction')
      return streamFailure('CRYSTRA_DEFERRED', 'Compaction waits for a turn that uses the model.')
    if (!playing || !isAgentLoopRequest(options)) return undefined

    const { script, agent, callId } = playing
    if (script.call && !playing.isCalled) {
      playing.isCalled = true
      // In code mode the host takes no direct call but run_code.
      if (this.ctx.tools.get('run_code', agent)) playing.restorePresentation = agent.ctx.tools.presentAs('both')
      return streamBlocks([
        REASONING,
        { type: 'tool-call', id: callId, name: script.call.name, arguments: JSON.stringify(script.call.args) },
      ])
    }
    const reply = script.reply(playing.result, this.ctx.get('webServer') !== undefined)
    this.end(sessionId)
    if (reply === 'ask the model') return undefined
    return 'text' in reply
      ? streamBlocks([REASONING, { type: 'text', text: reply.text }])
      : streamFailure('CRYSTRA_RUN_FAILED', reply.error)
  }

  private take({ id }: UserMessage): Script | undefined {
    const script = this.queued.get(id)
    this.queued.delete(id)
    return script
  }

  private end(sessionId: string, failure?: string): void {
    const playing = this.playing.get(sessionId)
    this.playing.delete(sessionId)
    playing?.restorePresentation?.()
    playing?.script.onEnd?.(failure)
  }
}

function noticeOf(text: string): UserMessage {
  const source = { kind: 'plugin', plugin: 'crystra', form: 'notice', summary: shorten(text, 80) } as const
  return createUserMessage({ content: [{ type: 'text', text }], source })
}

/** Nothing for a message with an attachment, which no phrase covers. */
export function plainText(message: UserMessage | undefined): string | undefined {
  const texts = message?.content.map((block) => (block.type === 'text' ? block.text : undefined))
  return texts?.includes(undefined) ? undefined : texts?.join('')
}

/** The log credits a scripted message to the model, which never saw that turn. */
export function isScripted({ content: [first] }: { content: readonly ContentBlock[] }): boolean {
  return first?.type === 'reasoning' && first.text.startsWith(SCRIPTED_MARK)
}
