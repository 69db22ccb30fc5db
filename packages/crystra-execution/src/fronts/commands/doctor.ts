import { existsSync } from 'node:fs'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { type Finding, STATUSES } from '@crystra/host-kit/finding'
import { examineRetention } from '@crystra/host-kit/retention/examine'
import { indent, plural } from '@crystra/host-kit/text'
import { readRoles } from '../../runs/catalog/roles.ts'
import type { Listing } from '../../runs/crystra.ts'
import { examineTraces } from '../../runs/telemetry/last-sending.ts'
import { PLUGIN } from '../../runs/start-sweep.ts'
import type { Front } from './front.ts'
import { EXIT, type Verb } from './verb.ts'

/** The files and folders of this plugin that can grow large. */
const STORED = ['execution.db', 'output', 'put-back', 'workspaces', 'learning', 'values', 'trials', 'compiled']

function findingsOf(listing: Listing, program: string): Finding[] {
  const { name } = listing
  const needs = { check: `workflow ${name}`, status: 'NEEDS_CONFIGURATION' } as const
  if (listing.state === 'invalid')
    return [
      {
        ...needs,
        detail: listing.error,
        cure: `Fix that problem in the file, then check it with: ${program} validate ${name}`,
      },
    ]
  if (listing.state !== 'changed') return []
  return [
    {
      ...needs,
      detail: 'It has changed since it was adopted, and answers no message.',
      cure: `Read it, then: ${program} adopt ${name}`,
    },
  ]
}

/** Loading a workflow reads the roles only when it names one. */
function examineRoles({ catalog }: Front): Finding[] {
  try {
    readRoles(catalog)
    return []
  } catch (error) {
    const cure = 'Fix the roles file. Each line is ROLE: { provider: NAME, model: NAME }'
    return [{ check: 'roles', status: 'NEEDS_CONFIGURATION', detail: messageOf(error), cure }]
  }
}

function examineWorkspace({ crystra, catalog, program }: Front): Finding[] {
  const check = 'workflows'
  try {
    const listings = crystra.list(catalog)
    if (listings.length === 0 && !existsSync(catalog.roots[0]))
      return [
        {
          check,
          status: 'NEEDS_CONFIGURATION',
          detail: 'This workspace has no .crystra folder.',
          cure: `${program} setup`,
        },
      ]
    const findings = listings.flatMap((listing) => findingsOf(listing, program))
    return findings.length > 0
      ? findings
      : [{ check, status: 'READY', detail: `${plural(listings.length, 'workflow')}, with every role bound.` }]
  } catch (error) {
    return [
      {
        check,
        status: 'DEGRADED',
        detail: messageOf(error),
        cure: `Fix the problem that is named above, then run: ${program} doctor`,
      },
    ]
  }
}

/** A profile that cannot even be chosen is an error, unless that would hide a session to repair or a repair's backup. */
async function examineHost(front: Front, profile: string | undefined, sessions: Finding[]): Promise<Finding[]> {
  try {
    return await front.examineHost(profile)
  } catch (error) {
    if (sessions.every(({ check, status }) => check === 'sessions' && status === 'READY')) throw error
    const cure = `Fix the problem that is named above, then run: ${front.program} doctor`
    return [{ check: 'host', status: 'DEGRADED', detail: messageOf(error), cure }]
  }
}

export const doctor: Verb = {
  usage: 'doctor',
  summary: 'Check the host, the plugins, the stores, the workflows and the sessions',
  flags: {
    '--profile <name>': 'the DSH profile to check',
    '--no-host': 'leave DSH and its plugins out, on a machine that runs workflows without DSH',
    '--repair-sessions': 'rewrite the sessions that a later DSH would refuse, keeping backups',
  },
  needsPerson: ({ repairSessions }) => repairSessions === true,
  async run(front, _, { profile, host, repairSessions = false }) {
    if (host === false && profile !== undefined) throw new UsageError('Choose --profile or --no-host, not both.')
    // First, since examining the host starts a DSH.
    const sessions = await (await import('./doctor-sessions.ts')).examineSessions(front, repairSessions)
    const findings = [
      ...(host === false ? [] : await examineHost(front, profile, sessions)),
      ...examineRoles(front),
      ...examineWorkspace(front),
      ...examineTraces(front.crystra.folder, front.crystra.otlp(), process.env),
      await examineRetention(front.crystra.folder, PLUGIN, STORED),
      ...sessions,
    ]
    const status = STATUSES.findLast((each) => findings.some((finding) => finding.status === each)) ?? 'READY'
    const lines = findings.map(
      ({ check, status: own, detail, cure }) =>
        `${own === 'READY' ? 'ok' : own} ${check}: ${detail}${cure ? `\n${indent(`Cure: ${cure}`)}` : ''}`,
    )
    return {
      data: { status, findings },
      text: [status, ...lines].join('\n'),
      code: status === 'READY' ? EXIT.succeeded : EXIT.failed,
    }
  },
}
