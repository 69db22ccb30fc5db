import { readFileSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import type {} from '@crystra/host-kit/dsh/checks'
import { hostVersion } from '@crystra/host-kit/dsh/host-version'
import { type Finding, QUALIFIED } from '@crystra/host-kit/finding'
import { isSupported } from '@crystra/host-kit/supported-hosts'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

const versionOf = (name: string): string =>
  (JSON.parse(readFileSync(findPackageJSON(name, import.meta.url) ?? '', 'utf8')) as { version: string }).version

/** The host's versions, and what each plugin says of itself. */
export async function examine(ctx: Context, agent: Agent): Promise<Finding[]> {
  const [dsh, cordis] = [await hostVersion(), versionOf('@deepseek-ai/cordis')]
  const detail = `DSH ${dsh ?? 'of an unknown version'}, on Cordis ${cordis}.`
  const cure = `Only DSH ${QUALIFIED.dsh} on Cordis ${QUALIFIED.cordis} is qualified. To get it: crystra setup --host`
  const isQualified = (await isSupported(dsh)) && cordis === QUALIFIED.cordis
  const findings: Finding[] = []
  await ctx.parallel('crystra/doctor/1', agent, findings)
  return [
    { check: 'host', detail, ...(isQualified ? { status: 'READY' } : { status: 'DEGRADED', cure }) },
    ...findings.toSorted((a, b) => Number(a.check > b.check) - Number(a.check < b.check)),
  ]
}
