// Git runs here outside the sandbox, in a repository whose settings the agent can write. So it only lists files and reads
// HEAD, which run no filter or hook. The file monitor and every transport are off.
import { execFile } from 'node:child_process'
import { pathFrom } from './names.ts'

/** Empty when git fails or is missing. */
function git(cwd: string, args: string[]): Promise<Buffer> {
  const env = { ...process.env, GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1' }
  const options = { cwd, env, encoding: 'buffer', maxBuffer: 2 ** 30, timeout: 30_000 } as const
  return new Promise((done) => {
    execFile('git', ['-c', 'core.fsmonitor=', ...args], options, (error, out) => done(error ? Buffer.alloc(0) : out))
  })
}

/** The commit when on no branch, and empty outside a repository. */
export async function branchOf(workspace: string): Promise<string> {
  const name = String(await git(workspace, ['symbolic-ref', '-q', '--short', 'HEAD'])).trim()
  return name || String(await git(workspace, ['rev-parse', '--short', 'HEAD'])).trim()
}

/** The topmost untracked paths below a folder. `filters` are options and paths for `git ls-files`. */
export async function untrackedIn(folder: string, filters: string[]): Promise<string[]> {
  const listing = await git(folder, ['ls-files', '-z', '--others', '--directory', ...filters])
  return listing
    .toString('latin1')
    .split('\0')
    .slice(0, -1)
    .map((name) => pathFrom(Buffer.from(name, 'latin1')))
}
