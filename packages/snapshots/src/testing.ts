import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { type Limits, type Snapshot, Snapshots, type Workspace } from './index.ts'

export const INIT = 'git init -qb main; git config user.name Dev; git config user.email dev@example.com'

export function shellIn(cwd: string, script: string): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' }
  return execFileSync('bash', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
}

/** A workspace that a script has filled, with its snapshots. */
export function workspaceWith(script: string, limits?: Partial<Limits>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'snapshots-')))
  onTestFinished(() => void shellIn('/', `chmod -R u+rwx ${root}; rm -rf ${root}`))
  const [folder, stores] = [join(root, 'work'), join(root, 'stores')]
  mkdirSync(folder)
  shellIn(folder, script)
  const sh = (command: string): string => shellIn(folder, command)
  return { root, folder, stores, sh, snapshots: new Snapshots(stores, folder, limits) }
}

export async function namesOf(workspace: Workspace, snapshot?: Snapshot): Promise<string[]> {
  const { files } = snapshot ?? (await workspace.take())
  return (await workspace.list(files)).map(({ path }) => path.toString('latin1'))
}
