import { hash } from 'node:crypto'
import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Charter, Evidence, EvidenceItem, Terms } from './charter.ts'
import { ensure } from './errors.ts'
import { LISTS, PROPOSAL } from './schemas.ts'

/** So that the context always has room for all of them. */
const MOST_BINDING_BYTES = 4000

const itemOf = ({ id, description, required, kind, command, files }: EvidenceItem): EvidenceItem => ({
  id,
  description,
  required,
  kind,
  command,
  files,
})

export function hashOf({ charterId, level, target, workspace, contract, authority, evidence }: Charter): string {
  const lists = LISTS.filter((key) => !PROPOSAL.some((free) => free === key)).map((key) => contract[key])
  // A session that takes over at L2 keeps the approval.
  const where = target.kind === 'workstream' ? target.workstreamId : ''
  const terms = [
    charterId,
    level,
    where,
    workspace,
    contract.outcome,
    lists,
    authority.authorizedActions,
    authority.prohibitedActions,
    evidence.map(itemOf),
  ]
  return hash('sha256', JSON.stringify(terms))
}

export const isApproved = (charter: Charter): boolean =>
  charter.authority.status === 'approved' && charter.authority.approval?.hash === hashOf(charter)

export const limitsOf = ({ contract, authority }: Charter): [label: string, items: string[]][] => [
  ['Prohibited', authority.prohibitedActions],
  ['Stop when', contract.stopConditions],
  ['Hard boundaries', contract.hardBoundaries],
  ['Guardrails', contract.necessaryGuardrails],
  ['Only these paths may be written', contract.scope],
]

export function tidyPath(given: string): string {
  const path = posix.normalize(
    given.trim().replace(/(?:^|\/)\*\*(?:\/\*)?$/, (stars) => (stars.startsWith('/') ? '/' : '.')),
  )
  ensure(
    !posix.isAbsolute(path) && !/^(?:\.\.(?:\/|$)|~)|\*/.test(path),
    `"${given}" must be a file or folder inside the workspace, relative to it and with no wildcard.`,
  )
  return path
}

function declare(before: Evidence[], given: NonNullable<Terms['evidence']>): Evidence[] {
  ensure(
    new Set(given.map(({ id }) => id)).size === given.length,
    'Two pieces of evidence have one id. Give each its own.',
  )
  const evidence = given.map((each): Evidence => {
    const item = itemOf({
      description: each.id,
      required: true,
      kind: 'repeatable',
      ...each,
      files: (each.files ?? []).map(tidyPath),
    })
    return before.find((old) => isDeepStrictEqual(itemOf(old), item)) ?? { ...item, status: 'pending' }
  })
  const lost = before.find((old) => old.kind === 'one-shot' && old.status !== 'pending' && !evidence.includes(old))
  ensure(!lost, `The one-shot evidence "${lost?.id}" has its result, and must stay as it was declared.`)
  return evidence
}

export function applyTerms(
  charter: Charter,
  { contract, authorizedActions, prohibitedActions, evidence }: Terms,
): void {
  Object.assign(charter.contract, contract)
  charter.contract.scope = charter.contract.scope.map(tidyPath)
  charter.authority.authorizedActions = authorizedActions ?? charter.authority.authorizedActions
  charter.authority.prohibitedActions = prohibitedActions ?? charter.authority.prohibitedActions
  if (evidence) charter.evidence = declare(charter.evidence, evidence)
  ensure(charter.contract.outcome, 'The contract needs an outcome.')
  const bytes = Buffer.byteLength(JSON.stringify(limitsOf(charter)))
  ensure(
    bytes <= MOST_BINDING_BYTES,
    `The prohibitions, stop conditions, boundaries, guardrails and scope have ${bytes} bytes, and the limit is ${MOST_BINDING_BYTES}. Shorten them.`,
  )
}

/** What was approved or accepted before no longer counts. */
export function reopen(charter: Charter): void {
  const { revision, authorizedActions, prohibitedActions } = charter.authority
  charter.authority = { revision: revision + 1, status: 'proposed', authorizedActions, prohibitedActions }
  supersedeNotices(charter)
}

export function supersedeNotices(charter: Charter): void {
  for (const notice of charter.notices) notice.isSuperseded = true
}
