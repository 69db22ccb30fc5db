import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import { messageOf } from './errors.ts'

const WATCH_MS = 200

/** Tells each open page that something has changed, and never what. It has to look, since other processes write too. */
export class ChangeFeed {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 1 })
  private readonly revision: () => string
  private seen = ''
  private timer: NodeJS.Timeout | undefined

  constructor(revision: () => string) {
    this.revision = revision
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.look()
    this.server.handleUpgrade(request, socket, head, (page) => {
      page.on('error', () => page.terminate())
      page.on('close', () => {
        if (this.server.clients.size === 0) this.timer = void clearInterval(this.timer)
      })
      this.timer ??= setInterval(() => this.look(), WATCH_MS).unref()
      page.send('changed')
    })
  }

  close(): void {
    clearInterval(this.timer)
    for (const page of this.server.clients) page.terminate()
  }

  private look(): void {
    const before = this.seen
    try {
      this.seen = this.revision()
    } catch (error) {
      // The page meets the same error when it asks, and shows it.
      this.seen = messageOf(error)
    }
    if (this.seen !== before) for (const page of this.server.clients) page.send('changed')
  }
}
