import { randomUUID } from 'node:crypto'
import { waitUntil } from './wait-until.ts'
import { abandonable, type Connection, type Frame } from './web-connection.ts'
import {
  type Approval,
  type ApprovalFrame,
  type Question,
  type QuestionFrame,
  toApproval,
  toQuestion,
} from './web-prompts.ts'
import { answersPrompt, lastSeq, type SessionEvent, type Turn, turnsEndedAfter } from './web-turns.ts'

export interface SessionSummary {
  sessionId: string
  running: boolean
  blank: boolean
  cwd?: string
  parentSessionId?: string
}

export interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

export interface WebSession {
  id: string
  /** Sends a message, and resolves when the turn that took it has ended. */
  say(text: string): Promise<Turn>
  /** Sends a message into the running turn, and resolves once DSH has accepted it. */
  steer(text: string): Promise<void>
  command(line: string): Promise<CommandResult>
  /** The first turn to end since the latest command was sent or turn was returned. It may have ended already. */
  nextTurn(): Promise<Turn>
  /** Resolves once the agent is not running. */
  idle(): Promise<void>
  cancel(): Promise<void>
  /** The whole log. */
  events(): Promise<SessionEvent[]>
  /** The oldest approval request that no earlier call returned. */
  nextApproval(): Promise<Approval>
  /** The oldest question that no earlier call returned. */
  nextQuestion(): Promise<Question>
}

export async function listSessions(connection: Connection): Promise<SessionSummary[]> {
  return (await connection.call<{ items: SessionSummary[] }>('session.list', {})).items
}

export async function readLog(connection: Connection, sessionId: string): Promise<SessionEvent[]> {
  const onePage = { sessionId, maxMessages: Number.MAX_SAFE_INTEGER }
  const { events } = await connection.call<{ events: { event: SessionEvent }[] }>('session.history', onePage)
  return events.map(({ event }) => event)
}

export function driveSession(connection: Connection, sessionId: string): WebSession {
  const returnedPrompts = new Set<Frame>()
  let seenSeq = -1

  function pushedEvents(): SessionEvent[] {
    return connection.frames<{ event: SessionEvent }>(sessionId, 'session/event').map(({ payload }) => payload.event)
  }

  async function turnAfter(seq: number, isWanted: (turn: Turn) => boolean = () => true): Promise<Turn> {
    const turn = await connection.waitFor('a turn to end', () => turnsEndedAfter(seq, pushedEvents()).find(isWanted))
    seenSeq = Math.max(seenSeq, lastSeq(turn.events))
    return turn
  }

  function nextPrompt(type: string): Promise<Frame> {
    return connection.waitFor(type, () => {
      const frame = connection.frames<object>(sessionId, type).find((candidate) => !returnedPrompts.has(candidate))
      if (frame) returnedPrompts.add(frame)
      return frame
    })
  }

  async function send(text: string, mode: 'queue' | 'steer', rpcId?: string): Promise<void> {
    await connection.call('session.prompt', { sessionId, mode, content: [{ type: 'text', text }] }, rpcId)
  }

  async function say(text: string): Promise<Turn> {
    const before = lastSeq(pushedEvents())
    const rpcId = randomUUID()
    await send(text, 'queue', rpcId)
    return turnAfter(before, (turn) => answersPrompt(turn, rpcId))
  }

  async function command(line: string): Promise<CommandResult> {
    seenSeq = lastSeq(pushedEvents())
    const execution = await connection.call<{ result: { kind: CommandResult['kind']; text?: string } } | undefined>(
      'commands/execute',
      { args: { agentId: sessionId, line, images: [] } },
    )
    if (!execution) throw new Error(`DSH knows no such command: ${line}`)
    return { kind: execution.result.kind, text: execution.result.text ?? '' }
  }

  async function isIdle(): Promise<boolean> {
    return !(await listSessions(connection)).some((session) => session.sessionId === sessionId && session.running)
  }

  return {
    id: sessionId,
    say: (text) => abandonable(say(text)),
    steer: (text) => send(text, 'steer'),
    command: (line) => abandonable(command(line)),
    nextTurn: () => abandonable(turnAfter(seenSeq)),
    idle: async () => void (await waitUntil(isIdle, { what: 'the agent to stop running' })),
    cancel: async () => void (await connection.call('session.cancel', { sessionId })),
    events: () => readLog(connection, sessionId),
    nextApproval: async () => toApproval(connection, (await nextPrompt('approval/requested')) as ApprovalFrame),
    nextQuestion: async () => toQuestion(connection, (await nextPrompt('question/requested')) as QuestionFrame),
  }
}
