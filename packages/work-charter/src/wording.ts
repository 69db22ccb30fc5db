import { type Charter, type Evidence, LEVELS, type Status } from './charter.ts'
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

const titleOf = ({ charterId, level, state, closure, pauseReason }: Charter): string =>
  `Work charter ${charterId}, ${level} ${LEVELS[level]}: ${state}${closure ? ` as ${closure.outcome}` : pauseReason ? ` (${oneLine(pauseReason).slice(0, 200).toWellFormed()})` : ''}`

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
  Object.entries(roles).map(([role, id]) => `${role}: ${id}${id === writer ? ' (the writer)' : ''}`),
]

/** All that an approval covers. */
export const describeTerms = (charter: Charter): string =>
  [
    titleOf(charter),
    `In ${charter.workspace}`,
    ...linesOf(agreedOf(charter)),
    ...bindingLines(charter),
    ...linesOf([rolesOf(charter)]),
    `Hash: ${hashOf(charter).slice(0, SHORT_HASH)}`,
  ].join('\n')

/** For the model. What binds is always whole, and the rest takes the room that is left. */
export function contextOf(charter: Charter, sessionId: string): string {
  const role = roleOf(charter, sessionId)
  const mayWrite = charter.state === 'active' && charter.writer === sessionId
  const lines = [
    `${titleOf(charter)}. It grants no permission. The skill work-charter has the procedure.`,
    `This session ${role ? `is the ${role}` : 'has no role'}, and ${mayWrite ? 'is the only one that may write' : 'may only read'}.`,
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
export function describeProgress({ charter, drift, stale, unsent }: Status): string {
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
  ]
  const where = target.kind === 'workstream' ? `; workstream ${target.workstreamId}` : ''
  return [
    titleOf(charter),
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
