// What a session can do as itself, for both its person and its model.
import type { Store } from '@crystra/host-kit/store'
import type { Content, CoordinationRecord, RecordInput, Workstream } from './contract.ts'
import { CoordinatorError } from './errors.ts'
import { latestRecords, requireRecord, threadOf } from './store/records.ts'
import { membersOf, newId, requireWorkstream, workstreamsOf } from './store/workstreams.ts'
import { describeRecord, labelOf } from './wording.ts'

const RECENT = 10

/** Marks the deliveries that wait for a session which is not open. */
type MarkWaits = (record: CoordinationRecord) => CoordinationRecord

export interface Message {
  workstream?: string
  to?: string
  subject?: string
  text: string
  isRequest: boolean
  wake?: boolean
}

function requireMember(store: Store, workstreamId: string, sessionId: string): Workstream {
  const workstream = requireWorkstream(store, workstreamId)
  if (membersOf(store, workstreamId).some((member) => member.sessionId === sessionId)) return workstream
  throw new CoordinatorError(
    'NOT_A_MEMBER',
    `This session is not a member of ${workstreamId}. Its user can run /workstream join ${workstreamId}.`,
  )
}

/** The one that is named, or else the session's only open one. `form` shows a person where the id goes. */
export function chooseWorkstream(
  store: Store,
  sessionId: string,
  named: string | undefined,
  form?: string,
): Workstream {
  if (named) return requireMember(store, named, sessionId)
  const all = workstreamsOf(store, sessionId)
  const open = all.filter(({ state }) => state === 'open')
  const [only, second] = open.length > 0 ? open : all.slice(-1)
  if (!only)
    throw new CoordinatorError(
      'NOT_A_MEMBER',
      'This session is in no workstream. Its user can run /workstream create or /workstream join.',
    )
  if (second)
    throw new CoordinatorError(
      'INVALID',
      `Name the workstream: ${open.map(({ workstreamId }) => workstreamId).join(', ')}.${form ? `\nWrite it as: /workstream ${form}` : ''}`,
    )
  return only
}

export function compose(
  store: Store,
  fromSessionId: string,
  { workstream, to, subject, text, isRequest, wake }: Message,
): RecordInput {
  const { workstreamId } = chooseWorkstream(store, fromSessionId, workstream)
  const members = membersOf(store, workstreamId)
  const recipient = to
    ? (members.find(({ sessionId }) => sessionId === to) ?? members.find(({ name }) => name === to))
    : undefined
  if (to && !recipient)
    throw new CoordinatorError(
      'NOT_A_MEMBER',
      `"${to}" is not a member of ${workstreamId}. Its members: ${members.map(({ sessionId }) => labelOf(members, sessionId)).join(', ')}.`,
    )
  if (recipient?.sessionId === fromSessionId) throw new CoordinatorError('INVALID', `"${to}" is this session.`)
  const recordId = newId('rec')
  return {
    recordId,
    workstreamId,
    correlationId: recordId,
    fromSessionId,
    address: recipient ? { kind: 'session', sessionId: recipient.sessionId } : { kind: 'workstream' },
    subject: subject || undefined,
    content: { kind: isRequest ? 'request' : 'notice', body: text },
    wake: wake ?? isRequest,
  }
}

/** A request's answer is its outcome, which wakes the one who asked. Anything else gets a notice. */
export function composeReply(
  store: Store,
  fromSessionId: string,
  recordId: string,
  { text, hasFailed, code }: { text: string; hasFailed: boolean; code?: string },
): RecordInput {
  const cause = requireRecord(store, recordId)
  requireMember(store, cause.workstreamId, fromSessionId)
  if (!cause.deliveries.some(({ sessionId }) => sessionId === fromSessionId))
    throw new CoordinatorError('INVALID', `The record ${recordId} was not sent to this session.`)
  const status = hasFailed ? 'failed' : 'succeeded'
  const content: Content =
    cause.content.kind === 'request'
      ? { kind: 'outcome', status, code: code || status, body: text }
      : { kind: 'notice', body: text }
  return {
    recordId: newId('rec'),
    workstreamId: cause.workstreamId,
    correlationId: cause.correlationId,
    causationRecordId: recordId,
    fromSessionId,
    address: { kind: 'session', sessionId: cause.fromSessionId },
    content,
    wake: content.kind === 'outcome',
  }
}

export function describeThread(store: Store, sessionId: string, recordId: string, markWaits: MarkWaits): string {
  const { workstreamId, correlationId } = requireRecord(store, recordId)
  requireMember(store, workstreamId, sessionId)
  const members = membersOf(store, workstreamId)
  return threadOf(store, workstreamId, correlationId)
    .map((record) => describeRecord(markWaits(record), members))
    .join('\n')
}

export function describeWorkstreams(store: Store, sessionId: string, maxWakes: number, markWaits: MarkWaits): string {
  const sections = workstreamsOf(store, sessionId).map(({ workstreamId, title, state, wakes }) => {
    const members = membersOf(store, workstreamId)
    return [
      `Workstream ${workstreamId} (${state}) ${title}`.trim(),
      'Members:',
      ...members.map(({ sessionId: id }) =>
        id === sessionId ? `- ${labelOf(members, id)}, this one` : `- ${labelOf(members, id)}`,
      ),
      ...(wakes >= maxWakes
        ? [`Messages wake nobody until a person types in one of these sessions (maxWakes: ${maxWakes}).`]
        : []),
      ...latestRecords(store, workstreamId, state === 'open' ? RECENT : 0).map((record) =>
        describeRecord(markWaits(record), members, true),
      ),
    ].join('\n')
  })
  return sections.join('\n\n') || 'This session is in no workstream.'
}
