import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type ChatRequest, isTitleRequest, refusalOf, type Reply, toEventStream } from './chat-protocol.ts'

export const DEFAULT_REPLY_TEXT = 'The mock model answered.'

export interface ModelRequest {
  body: ChatRequest
  isTitle: boolean
  /** Why the mock answered 400 without asking the handler. */
  refused?: string
}

export type ReplyHandler = (request: ModelRequest) => Reply | Promise<Reply>

export interface MockModel {
  url: string
  requests: ModelRequest[]
  /** Answers every later request, except for titles, with this handler. */
  script(handler: ReplyHandler): void
  /** Answers with these in order, then with the default text. */
  replies(...queue: Reply[]): void
  /** Forgets the requests and the script. */
  reset(): void
  close(): Promise<void>
}

const defaultReply = (): Reply => ({ text: DEFAULT_REPLY_TEXT })

/** Starts a stand-in for the DeepSeek API on a free loopback port. */
export async function startMockModel(): Promise<MockModel> {
  const requests: ModelRequest[] = []
  let handler: ReplyHandler = defaultReply

  async function replyTo(incoming: IncomingMessage): Promise<Reply> {
    if (incoming.url !== '/chat/completions') return { status: 404, error: `The mock has no ${incoming.url}` }
    const body = (await json(incoming)) as ChatRequest
    const refused = refusalOf(body)
    const request: ModelRequest = { body, isTitle: isTitleRequest(body), ...(refused && { refused }) }
    requests.push(request)
    if (refused) return { status: 400, error: refused }
    return request.isTitle ? { text: 'Mock title' } : handler(request)
  }

  const server = createServer(async (incoming, response) => {
    // DSH does not retry a 400, so a handler that throws shows at once as the turn's error.
    const reply = await replyTo(incoming).catch((error): Reply => ({ status: 400, error: `The mock failed: ${error}` }))
    if ('status' in reply) {
      response.writeHead(reply.status, { 'content-type': 'application/json' })
      response.end(JSON.stringify({ error: { message: reply.error } }))
    } else {
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      response.end(toEventStream(reply))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    script(next) {
      handler = next
    },
    replies(...queue) {
      handler = () => queue.shift() ?? defaultReply()
    },
    reset() {
      requests.length = 0
      handler = defaultReply
    },
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
