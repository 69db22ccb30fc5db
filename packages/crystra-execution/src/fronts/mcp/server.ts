// The protocol's side of `crystra mcp`. Nothing else may write to stdout while this runs.
import type { JsonObject } from '@crystra/host-kit/json'
import {
  type CallToolResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
  type Tool,
} from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import packageJson from '../../../package.json' with { type: 'json' }
import type { ToolCall } from './workflow-tools.ts'

export interface Tools {
  list(): Tool[]
  /** Gives nothing for an unknown tool. */
  call(call: ToolCall): Promise<CallToolResult> | undefined
}

export interface Connection {
  /** Resolves when the client has gone. */
  closed: Promise<void>
  tellListChanged(): void
  /** Aborts the signal of every call under way. */
  close(): Promise<void>
}

const INSTRUCTIONS =
  'Each tool runs a workflow that the user has read and adopted. Only the user adopts a workflow, or goes on with a ' +
  'run that waits: tell them the commands under "userCanType", and never run those yourself.'

/** Many clients give up on a call that has been silent for a minute. */
const HEARTBEAT_MS = 10_000

/** The SDK closes the transport when stdin ends or stdout breaks, and has no event for that. */
class WatchedTransport extends StdioServerTransport {
  readonly ended = Promise.withResolvers<void>()

  override close(): Promise<void> {
    return super.close().finally(this.ended.resolve)
  }
}

async function answerCall(
  tools: Tools,
  { name, arguments: args = {} }: { name: string; arguments?: Record<string, unknown> },
  { mcpReq: { signal, notify, _meta: { progressToken } = {} } }: ServerContext,
): Promise<CallToolResult> {
  let progress = 0
  let latest = 'Starting'
  function say(message: string): void {
    latest = message
    if (progressToken === undefined || signal.aborted) return
    // It fails only when the client has gone, which ends the call anyway.
    notify({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    )
  }
  const result = tools.call({ name, args: args as JsonObject, signal, say })
  if (!result)
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${name}". List the tools again.`)
  const heartbeat = setInterval(() => say(latest), HEARTBEAT_MS)
  return result.finally(() => clearInterval(heartbeat))
}

/** Serves the tools on stdin and stdout, in whichever revision of the protocol the client opens with. */
export function connect(tools: Tools, onerror: (error: Error) => void): Connection {
  let current: McpServer | undefined
  function createServer(): McpServer {
    current = new McpServer({ name: 'crystra', version: packageJson.version }, { instructions: INSTRUCTIONS })
    // `registerTool` keeps a list and checks inputs itself. Here the files are the list, and the workflow checks them.
    const { server } = current
    server.registerCapabilities({ tools: { listChanged: true } })
    server.setRequestHandler('tools/list', () => ({ tools: tools.list() }))
    server.setRequestHandler('tools/call', ({ params }, context) => answerCall(tools, params, context))
    return current
  }
  const transport = new WatchedTransport()
  const { close } = serveStdio(createServer, { transport, onerror })
  return {
    closed: transport.ended.promise,
    close,
    tellListChanged: () => void (current?.isConnected() && current.server.sendToolListChanged().catch(onerror)),
  }
}
