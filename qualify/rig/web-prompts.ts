// What the host asks of the person at the browser.
import { abandonable, type Connection, type Frame } from './web-connection.ts'

export interface Approval {
  toolName: string
  reason: string | undefined
  allow(): Promise<void>
  reject(): Promise<void>
}

interface QuestionItem {
  id: string
  question: string
  header?: string
  detail?: string
  options?: { label: string; description?: string }[]
  multiSelect?: boolean
}

/** An option's label, or the long form for several labels or typed text. */
export type Answer = string | { selected?: string | string[]; custom?: string }

export interface Question {
  questions: QuestionItem[]
  /** Takes one answer for each of `questions`. */
  answer(...answers: Answer[]): Promise<void>
  dismiss(): Promise<void>
  /** Settles when the question leaves the screen, whoever closed it. */
  resolved: Promise<'answered' | 'cancelled'>
}

export type ApprovalFrame = Frame<{ sessionId: string; approvalId: string; toolName: string; reason?: string }>
export type QuestionFrame = Frame<{ sessionId: string; questions: QuestionItem[] }>

export function toApproval(connection: Connection, frame: ApprovalFrame): Approval {
  const { sessionId, approvalId, toolName, reason } = frame.payload
  const decide = (outcome: string): Promise<void> =>
    connection.respond(frame, { ok: true, value: { sessionId, approvalId, outcome } })
  return { toolName, reason, allow: () => decide('allowed-once'), reject: () => decide('rejected') }
}

export function toQuestion(connection: Connection, frame: QuestionFrame): Question {
  const { sessionId, questions } = frame.payload
  const findOutcome = (): 'answered' | 'cancelled' | undefined =>
    connection
      .frames<{ questionRpcId: string; outcome: 'answered' | 'cancelled' }>(sessionId, 'question/resolved')
      .find(({ payload }) => payload.questionRpcId === frame.rpcId)?.payload.outcome

  return {
    questions,
    answer(...given) {
      const answers = given.map((answer, index) => {
        const { selected = [], custom } = typeof answer === 'string' ? { selected: answer } : answer
        return { id: questions[index]?.id, selected: [selected].flat(), custom }
      })
      return connection.respond(frame, { ok: true, value: { sessionId, answer: { answers } } })
    },
    dismiss: () =>
      connection.respond(frame, { ok: false, error: { code: 'cancelled', message: 'Dismissed', details: {} } }),
    resolved: abandonable(connection.waitFor('the question to close', findOutcome)),
  }
}
