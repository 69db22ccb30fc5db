// Git runs here outside the sandbox, in a repository whose settings the agent can write. So it only lists files, which
// runs no filter or hook. The file monitor and every transport are off.
import { execFile } from 'node:child_process'
import { pathFrom } from './names.ts'

/** The topmost untracked paths below a folder, or none when git fails. `filters` are options and paths for `git ls-files`. */
export async function untrackedIn(cwd: string, filters: string[]): Promise<string[]> {
  const env = { ...process.env, GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1' }
  const options = { cwd, env, encoding: 'latin1', maxBuffer: 2 ** 28, timeout: 30_000 } as const
  const args = ['-c', 'core.fsmonitor=', 'ls-files', '-z', '--others', '--directory', ...filters]
  const listing = await new Promise<string>((done) => {
    execFile('git', args, options, (error, output) => done(error ? '' : output))
  })
  return listing
    .split('\0')
    .slice(0, -1)
    .map((name) => pathFrom(Buffer.from(name, 'latin1')))
}
