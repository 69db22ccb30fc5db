import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session, SessionId } from '@deepseek-ai/dsh-session'
import { importFromHost } from './host-version.ts'
import type { Probe } from './probes.ts'
import { REQUIRED_SERVICES, type Seam, SEAMS } from './seams.ts'

export interface SeamReport {
  found: string[]
  /** The seams that are missing, or whose shape has changed. */
  broken: string[]
  /** The services that this profile does not have, or not yet. */
  absent: string[]
}

const prototypeIn = async (module: string, name: string): Promise<unknown> =>
  Object((await importFromHost(module))[name]).prototype

/** The owners that are classes. The others are `agent`, a package (`dsh-…`) or a service. */
const CLASSES: Record<string, () => Promise<unknown>> = {
  Session: async () => ((await importFromHost('dsh-session')).Session as typeof Session).create('probe' as SessionId),
  BasicCompactionEngine: () => prototypeIn('dsh-compaction-basic', 'BasicCompactionEngine'),
  ToolResultPruner: () => prototypeIn('dsh-compaction-tool-result-pruner', 'ToolResultPruner'),
}

/** The service itself, without the proxy that Cordis puts around it for each caller. */
export const unwrapped = (service: unknown): unknown => Object(service)[Symbol.for('cordis.original')] ?? service

/** A shell that says it is confined has a sandbox, so one that cannot be found has been renamed. */
const isExpected = (ctx: Context, service: string): boolean =>
  REQUIRED_SERVICES.includes(service) ||
  (service.startsWith('sandbox') && Object(ctx.get('shell')).sandboxMode !== undefined)

async function passes(ctx: Context, probe: Probe, findOwner: () => unknown, path: string[]): Promise<boolean> {
  try {
    let owner: unknown
    let value = await findOwner()
    for (const key of path) [owner, value] = [value, Object(value)[key]]
    return await probe(value, owner as never, ctx)
  } catch {
    return false
  }
}

/** Probes the seams that a plugin needs. Those of an agent are probed only when there is one to look at. */
export async function checkSeams(
  ctx: Context,
  plugin: string,
  { agent, only }: { agent?: Agent; only?: string } = {},
): Promise<SeamReport> {
  const report: SeamReport = { found: [], broken: [], absent: [] }
  for (const [name, { neededBy, probe }] of Object.entries<Seam>(SEAMS)) {
    const [owner = '', ...path] = name.replace(/ .*/, '').split('.')
    if (!probe || !neededBy.includes(plugin) || (only ?? owner) !== owner || (owner === 'agent' && !agent)) continue
    const findOther =
      owner === 'agent' ? () => agent : owner.startsWith('dsh-') ? () => importFromHost(owner) : CLASSES[owner]
    if (findOther || ctx.get(owner) !== undefined || isExpected(ctx, owner)) {
      const isThere = await passes(ctx, probe, findOther ?? (() => unwrapped(ctx.get(owner))), path)
      report[isThere ? 'found' : 'broken'].push(name)
    } else if (!report.absent.includes(owner)) report.absent.push(owner)
  }
  return report
}

export const describeBroken = (seams: string[]): string => `this DSH lacks or has changed ${seams.join(', ')}`
