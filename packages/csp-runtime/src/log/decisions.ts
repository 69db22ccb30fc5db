import type { Decision } from '../format/schema.ts'
import { type Call, describeCall, type Entry, listAt, objectAt, objectIn, textAt } from './calls.ts'
import { cite, excerpt } from './excerpt.ts'
import { asksForSecret } from './secrets.ts'

export const NOTE_TOOL = 'csp_note'
const KEPT = 300

interface Found {
  seq: number
  at: string
  chosen: string
  rejected: string[]
  rationale: string
  step?: string
}

function approvalsOf(entries: Entry[], calls: Call[]): Found[] {
  const byId = new Map(calls.map((call) => [call.id, call]))
  const asked = new Map(
    entries.flatMap(({ type, data }) => (type === 'approval/asked' ? [[data.id, data] as const] : [])),
  )
  const approved = new Set<string>()
  // Latest first, since an approval overrules an earlier refusal of the same call.
  return entries.toReversed().flatMap(({ type, seq, at, data }) => {
    const question = type === 'approval/decided' ? asked.get(data.id) : undefined
    // With nobody there to ask, nothing was decided.
    if (!question || (data.outcome !== 'allowed-once' && data.outcome !== 'rejected')) return []
    const call = byId.get(textAt(question.callId))
    const what = call ? describeCall(call) : textAt(question.toolName)
    const isAllowed = data.outcome === 'allowed-once'
    if (isAllowed && call) approved.add(what)
    if (!isAllowed && approved.has(what)) return []
    const rationale = `${isAllowed ? 'Approved once' : 'Refused'} when asked: ${textAt(question.reason)}`
    return {
      seq,
      at,
      chosen: isAllowed ? what : 'Go on without that call',
      rejected: isAllowed ? [] : [what],
      rationale,
      step: call && `call-${call.seq}`,
    }
  })
}

function choicesIn({ tool, args, end }: Call): Omit<Found, 'seq' | 'at'>[] {
  if (tool === 'exit_plan_mode') {
    const [title = ''] = textAt(args.plan).trim().replace(/^#+ */, '').split('\n', 1)
    if (!end?.hasFailed) return [{ chosen: `The plan "${title}"`, rejected: [], rationale: 'The user approved it.' }]
    return end.text.includes('keep planning')
      ? [{ chosen: 'Keep planning', rejected: [`The plan "${title}"`], rationale: end.text }]
      : []
  }
  if (end?.hasFailed) return []
  if (tool === NOTE_TOOL && args.decision)
    return [{ chosen: textAt(args.decision), rejected: listAt(args.rejected).map(textAt), rationale: textAt(args.why) }]
  if (tool !== 'ask_user_question') return []
  const answers = listAt(objectIn(end?.text).answers).map(objectAt)
  return listAt(args.questions)
    .map(objectAt)
    .flatMap(({ id, question, options }) => {
      const { selected, custom } = answers.find((answer) => answer.id === id) ?? {}
      const chosen = [...listAt(selected), custom].map(textAt).filter(Boolean)
      const rejected = listAt(options)
        .map((option) => textAt(objectAt(option).label))
        .filter((label) => !chosen.includes(label))
      if (chosen.length === 0) return []
      const rationale = `The user's answer to: ${textAt(question)}`
      return asksForSecret(textAt(question))
        ? { chosen: '(an answer that may be a secret, left out)', rejected: [], rationale }
        : { chosen: chosen.join('; '), rejected, rationale }
    })
}

/** Approvals, answers, plan reviews and the model's own notes. Past the limit, those that rejected nothing go first. */
export function decisionsOf(entries: Entry[], calls: Call[], stepIds: Set<string>): Decision[] {
  const chosen = calls.flatMap((call) =>
    call.end
      ? choicesIn(call).map((choice): Found => ({ ...choice, seq: call.end?.seq ?? 0, at: call.end?.at ?? '' }))
      : [],
  )
  const weight = ({ rejected }: Found): number => Number(rejected.length > 0)
  const kept = [...approvalsOf(entries, calls), ...chosen]
    .toSorted((a, b) => weight(a) - weight(b) || a.seq - b.seq)
    .slice(-KEPT)
  return kept
    .toSorted((a, b) => a.seq - b.seq)
    .map(({ seq, at, chosen: choice, rejected, rationale, step = '' }) => ({
      at,
      ...(stepIds.has(step) && { step }),
      chosen: excerpt(choice),
      alternatives_considered: rejected.map((each) => excerpt(each)),
      ...(rationale && { rationale: excerpt(rationale) }),
      evidence: cite(seq),
    }))
}
