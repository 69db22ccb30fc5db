import type { Context } from '@deepseek-ai/cordis'
import type { CallId, ContentBlock } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { type Json, mapStrings } from '../json.ts'
import { shorten } from '../text.ts'
import { eventsOf } from './sessions.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** The text less its secrets, from a plugin that redacts session logs. */
    'crystra/redact/1'(text: string): string
    /** A call that may carry a workflow's declared secrets is about to run. Whoever records calls must hide them. */
    'crystra/secret-call/1'(call: {
      sessionId?: string
      callId: string
      secrets: string[]
      mask(text: string): string
    }): void
  }
}

export interface NestedCall {
  /** From `newNestedCallId`. */
  id: string
  /** Its place among its parent's calls, from 1. */
  count: number
  name: string
  args: Json
  signal: AbortSignal
  /** Kept out of the session log, where a failure that was expected would look like a fault. */
  isQuiet?: boolean
  /** The values that `mask` hides. */
  secrets?: string[]
  mask?(text: string): string
}

/** The session log is for reading, and a long run would drown it. */
const LOGGED_CALLS = 100
const LOGGED_CHARACTERS = 2000

export const textOf = (content: readonly ContentBlock[]): string =>
  content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`)).join('\n')

const isInTurn = (session: Session): boolean =>
  eventsOf(session).findLast(({ type }) => type === 'turn/start' || type === 'turn/end')?.type === 'turn/start'

const showsCall = (session: Session, id: string): boolean =>
  eventsOf(session).findLast(({ type, data }) => type === 'tool/code-dispatch-start' && data.subCallId === id) !==
  undefined

/** Calls a tool from inside another, through the host's whole pipeline. Its result stays out of the model's context. */
export async function callNested(
  ctx: Context,
  { agent, callId: parentCallId, rootCallId, token }: ToolExecution,
  { id, count, name, args, signal, isQuiet, secrets = [], mask = String }: NestedCall,
): Promise<ToolExecutionResult> {
  const callId = id as CallId
  if (secrets.length > 0) ctx.emit('crystra/secret-call/1', { sessionId: agent?.id, callId, secrets, mask })
  // Masked before it is shortened, or part of a secret could be left.
  const show = (text: string): string => {
    const masked = mask(text)
    if (masked.length <= LOGGED_CHARACTERS) return masked
    return shorten(ctx.bail('crystra/redact/1', masked) ?? masked, LOGGED_CHARACTERS)
  }
  const session = !isQuiet && count <= LOGGED_CALLS ? agent?.session : undefined
  // A later DSH refuses a session with a call whose parent it does not show, or with one outside a turn.
  const logged = session &&
    isInTurn(session) &&
    (parentCallId === rootCallId || showsCall(session, parentCallId)) && {
      rootCallId,
      parentCallId,
      subCallId: callId,
      name,
      arguments: mapStrings(args, show),
    }
  if (logged) session.append('tool/code-dispatch-start', logged)
  const result = await ctx.tools.execute({ callId, rootCallId, parent: token, name, arguments: args, agent, signal })
  if (logged && isInTurn(session)) {
    const content: ContentBlock[] = [{ type: 'text', text: show(textOf(result.content)) }]
    session.append('tool/code-dispatch', { ...logged, isError: result.isError, content })
  }
  return result
}

/** A tool that the host cut short, or whose answer never came, may have done its work. */
export function isCutShort({ message, info }: NonNullable<ToolExecutionResult['error']>): boolean {
  // A tool with no codes, such as an MCP server's, says so only in words.
  return info
    ? /TIMEOUT|ABORTED$|INVALID_TOOL_OUTPUT/.test(info.code)
    : /timed out|timeout\b(?!\.)|connection closed/i.test(message)
}
