import { spawnSync } from 'node:child_process'
import type { Result, Web, WebSession, Workspace } from '../rig/index.ts'

export interface Report {
  id: string
  status: string
  outputs: Record<string, unknown> | null
  error: string | null
  modelCalls: number
  session: string
  steps: { id: string; status: string }[]
}

export const reportOf = ({ json }: Result): Report => json as Report

export const statusesOf = ({ steps }: Report): Record<string, string> =>
  Object.fromEntries(steps.map(({ id, status }) => [id, status]))

/** A `/crystra` command's JSON. One web host serves a whole test file, which is far quicker than a host a command. */
export async function slash(session: WebSession, line: string): Promise<Report> {
  return JSON.parse((await session.command(`/crystra ${line} --json`)).text) as Report
}

export async function runInChat(web: Web, workspace: Workspace, name: string, inputs: object = {}): Promise<Report> {
  const flags = Object.entries(inputs).map(([key, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value)
    return `-i "${key}=${text.replace(/["\\]/g, '\\$&')}"`
  })
  return slash(await web.session(workspace), `run ${name} ${flags.join(' ')}`)
}

/** A process that has ended counts as dead at once, however late its parent collects it. */
export function isAlive(pid: string): boolean {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' })
  return /^[^Z]/.test(stdout.trim())
}
