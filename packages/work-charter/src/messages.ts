import type { RecordInput } from '@crystra/session-coordinator'
import type { Action, Charter } from './charter.ts'

export const recordIdsOf = (charterId: string, noticeId: string): [request: string, answer: string] => [
  `${charterId}.${noticeId}`,
  `${charterId}.${noticeId}.answer`,
]

/** The coordinator's record for a transition that has just made this charter, if it sends one. */
export function recordFor(
  { charterId, target, notices, revision, authority }: Charter,
  action: Action,
): RecordInput | undefined {
  const notice =
    action.action === 'submit-notice'
      ? notices.at(-1)
      : action.action === 'answer-notice'
        ? notices.find(({ id }) => id === action.id)
        : undefined
  if (!notice || target.kind !== 'workstream') return undefined
  const { id, from, to, checkpoint, summary, disposition } = notice
  const [requestId, answerId] = recordIdsOf(charterId, id)
  const common = { workstreamId: target.workstreamId, correlationId: requestId, wake: true }
  const revisions = `revision ${revision}, authorityRevision ${authority.revision}`
  if (!disposition) {
    const body = `Checkpoint: ${checkpoint}\n${summary}\nCheck the work, then answer ${id} with work_charter_disposition (${revisions}).`
    return {
      ...common,
      recordId: requestId,
      fromSessionId: from,
      address: { kind: 'session', sessionId: to },
      subject: `Result Notice ${id} of ${charterId}`,
      content: { kind: 'request', body },
    }
  }
  const { verdict, comment, decision } = disposition
  return {
    ...common,
    recordId: answerId,
    causationRecordId: requestId,
    fromSessionId: to,
    address: { kind: 'session', sessionId: from },
    subject: `Disposition of ${id} of ${charterId}`,
    content: {
      kind: 'outcome',
      status: verdict === 'accepted' ? 'succeeded' : 'failed',
      code: verdict,
      body: [comment, decision && `Decision: ${decision}`, `(${revisions})`].filter(Boolean).join('\n'),
    },
  }
}
