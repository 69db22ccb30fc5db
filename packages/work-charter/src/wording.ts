import { previewOf } from '@crystra/host-kit/text'
import { type Charter, type Evidence, type HistoryEntry, LEVELS, type Stall, type Status } from './charter.ts'
import { roleOf } from './roles.ts'
import { hashOf, limitsOf } from './terms.ts'
import { SHORT_HASH } from './transitions/lifecycle.ts'

export const CONTEXT_BYTES = 6000
const MORE = '(More: work_charter_status)'

type Section = [label: string, items: string[]]

/** An item stays on one line, so that it cannot pose as a heading. */
const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
const linesOf = (sections: Section[]): string[] =>
  sections.flatMap(([label, items]) =>
    items.length === 0 ? [] : [`${label}:`, ...items.map((item) => `- ${oneLine(item)}`)],
  )

function stateOf({ state, closure, pauseReason }: Charter): string {
  if (closure) return `closed as ${closure.outcome}`
  return pauseReason ? `paused (${oneLine(pauseReason).slice(0, 200).toWellFormed()})` : state
}

export const titleOf = (charter: Charter, stall?: Stall): string =>
  `Work charter ${charter.charterId}, ${charter.level} ${LEVELS[charter.level]}: ${stall ? 'stalled' : stateOf(charter)}`

const STALLS: Record<Stall, string> = {
  'workstream-closed':
    'Its workstream is closed or cannot be read, so every write is denied. The user can end it with /charter close unknown, and draft another.',
  'role-left':
    'A session with a role has left its workstream. It can join again, or the user can run /charter pause, /charter staff and /charter resume.',
}

/** The warning for one who closes a charter's workstream, or leaves it. */
export function describeNeed(charter: Charter, leaver: string | undefined): string {
  const { charterId, contract } = charter
  return [
    leaver
      ? `This session is the ${roleOf(charter, leaver)} of the work charter ${charterId}, which cannot go on without it:`
      : `The work charter ${charterId} runs in this workstream, and cannot go on without it:`,
    `- ${oneLine(contract.outcome)}`,
    `To end the charter first: /charter close accepted|not-accepted|unknown --id ${charterId}`,
  ].join('\n')
}

export function describeEntry({ revision, at, actor, action: { action, ...fields } }: HistoryEntry): string {
  const { roles = {}, ...rest } = fields as { roles?: Charter['roles'] }
  return [
    `Revision ${revision} at ${at}, by the ${actor.isPerson ? 'user' : 'model'} of ${actor.sessionId}: ${action}`,
    ...Object.entries(roles).map(([role, id]) => `- ${role}: ${id}`),
    ...(Object.keys(rest).length > 0 ? [`> ${previewOf(JSON.stringify(rest))}`] : []),
  ].join('\n')
}

const bindingLines = (charter: Charter): string[] => [
  ...linesOf(limitsOf(charter)),
  ...(charter.contract.scope.length === 0 ? ['No path may be written.'] : []),
]

const agreedOf = ({ contract, authority, evidence }: Charter): Section[] => [
  ['Outcome', [contract.outcome]],
  ['Acceptance', contract.acceptance],
  ['Confirmed', contract.confirmedContract],
  ['Not goals', contract.nonGoals],
  ['Authorized, though DSH still decides', authority.authorizedActions],
  [
    'Evidence',
    evidence.map(({ id, description, required, kind, command, files }) =>
      [
        `${id} (${required ? 'required' : 'optional'}, ${kind})`,
        description !== id && description,
        command && `run: ${command}`,
        files.length > 0 && `files: ${files.join(', ')}`,
      ]
        .filter(Boolean)
        .join('; '),
    ),
  ],
]

const openOf = ({ contract, decisions }: Charter): Section[] => [
  [
    'Open decisions',
    decisions.flatMap(({ id, owner, question, resolution }) =>
      resolution === undefined ? `${id}, the ${owner}'s: ${question}` : [],
    ),
  ],
  ['Working proposal', contract.workingProposal],
  ['Assumptions', contract.assumptions],
]

const rolesOf = ({ roles, writer }: Charter): Section => [
  'Roles',
  Object.entries(roles).map(([role, id]) => (id === writer ? `${role}: ${id} (the writer)` : `${role}: ${id}`)),
]

/** All that an approval covers. */
export const describeTerms = (charter: Charter): string =>
  [
    titleOf(charter),
    `Workspace: ${charter.workspace}`,
    ...linesOf(agreedOf(charter)),
    ...bindingLines(charter),
    ...linesOf([rolesOf(charter)]),
    `Hash: ${hashOf(charter).slice(0, SHORT_HASH)}`,
  ].join('\n')

/** For the model. What binds is always whole, and the rest takes the room that is left. */
export function contextOf(charter: Charter, sessionId: string, stall?: Stall): string {
  const role = roleOf(charter, sessionId)
  const mayWrite = charter.state === 'active' && stall !== 'workstream-closed' && charter.writer === sessionId
  const lines = [
    `${titleOf(charter, stall)}. It grants no permission. The skill work-charter has the procedure.`,
    `This session ${role ? `is the ${role}` : 'has no role'}, and ${mayWrite ? 'is the only one that may write' : 'may only read'}.`,
    ...(stall ? [STALLS[stall]] : []),
    ...bindingLines(charter),
  ]
  let room = CONTEXT_BYTES - Buffer.byteLength(`${lines.join('\n')}\n${MORE}`)
  for (const line of linesOf([...agreedOf(charter), ...openOf(charter)])) {
    room -= Buffer.byteLength(line) + 1
    if (room < 0) return [...lines, MORE].join('\n')
    lines.push(line)
  }
  return lines.join('\n')
}

function whyStale({ status, lastFailure }: Evidence, changed: string[] | undefined): string {
  const reasons = [
    changed && `${changed.join(', ')} changed`,
    lastFailure && `its command failed in ${lastFailure.by} at ${lastFailure.at}`,
  ]
  return `STALE since ${reasons.filter(Boolean).join(', and ')} (it was recorded as ${status})`
}

/** What changes from one transition to the next. */
export function describeProgress({ charter, drift, stale, unsent, waiting, stall }: Status): string {
  const { revision, authority, evidence, notices, decisions, target } = charter
  const changed = new Map(Object.entries(drift))
  const sections: Section[] = [
    [
      'Evidence so far',
      evidence.map(
        (item) => `${item.id}: ${stale.includes(item.id) ? whyStale(item, changed.get(item.id)) : item.status}`,
      ),
    ],
    [
      'Notices',
      notices
        .filter(({ isSuperseded }) => !isSuperseded)
        .slice(-4)
        .map(
          ({ id, route, checkpoint, disposition }) =>
            `${id} ${route} at "${checkpoint}": ${disposition?.verdict ?? 'unanswered'}${changed.has(id) ? ', and the files have changed since' : ''}`,
        ),
    ],
    [
      'Decisions',
      decisions.slice(-10).map(({ id, owner, resolution }) => `${id}: ${resolution ?? `open, the ${owner}'s`}`),
    ],
    ['Stored but not sent', unsent],
    [
      'Waiting for a session that is not open in this DSH',
      waiting.map(({ recordId, sessionId }) => `${recordId} arrives when ${sessionId} is next used.`),
    ],
  ]
  const where = target.kind === 'workstream' ? `; workstream ${target.workstreamId}` : ''
  return [
    titleOf(charter, stall),
    ...(stall ? [STALLS[stall]] : []),
    `revision ${revision}, authorityRevision ${authority.revision}; authority ${authority.status}${where}`,
    ...linesOf(sections),
  ].join('\n')
}

export const describeStatus = (status: Status): string =>
  [
    describeProgress(status),
    ...describeTerms(status.charter).split('\n').slice(1),
    ...linesOf(openOf(status.charter)),
  ].join('\n')
