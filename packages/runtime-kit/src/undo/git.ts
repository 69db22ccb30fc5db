// Git runs here outside the sandbox, in a repository whose settings the agent can write. So it only lists the index,
// reads settings and HEAD, and prints objects, which run no filter or hook. The file monitor and every transport are off.
import { execFile } from 'node:child_process'
import type { Stats } from 'node:fs'
import { resolve } from 'node:path'
import { statOf } from './disk.ts'

export interface Indexed {
  blob: string
  ctimeMs: number
  size: number
}

const ENTRY = /\d+ (\w+) 0\t([^\0]+)\0 +ctime: (\d+):(\d+)\n.*\n.*\n.*\n +size: (\d+).*\n/g

/** Empty when git fails or is missing: files are then copied instead. */
function git(cwd: string, args: string[], input = ''): Promise<Buffer> {
  const env = { ...process.env, GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_LITERAL_PATHSPECS: '1' }
  const options = { cwd, env, encoding: 'buffer', maxBuffer: 2 ** 30, timeout: 30_000 } as const
  return new Promise((done) => {
    const child = execFile('git', ['-c', 'core.fsmonitor=', ...args], options, (error, out) =>
      done(error ? Buffer.alloc(0) : out),
    )
    child.stdin?.on('error', () => {}).end(input)
  })
}

/** The commit when on no branch, and empty outside a repository. */
export async function branchOf(workspace: string): Promise<string> {
  const name = String(await git(workspace, ['symbolic-ref', '-q', '--short', 'HEAD'])).trim()
  return name || String(await git(workspace, ['rev-parse', '--short', 'HEAD'])).trim()
}

export async function ignoredIn(workspace: string): Promise<string[]> {
  const out = await git(workspace, ['ls-files', '-zoi', '--exclude-standard', '--directory'])
  return String(out)
    .split('\0')
    .filter(Boolean)
    .map((path) => resolve(workspace, path))
}

export async function indexOf(workspace: string, folders: string[]): Promise<Map<string, Indexed>> {
  const index = new Map<string, Indexed>()
  const out = await git(workspace, ['ls-files', '-zs', '--debug', '--', ...folders])
  for (const [, blob = '', path = '', seconds, nanos, size] of String(out).matchAll(ENTRY))
    index.set(resolve(workspace, path), {
      blob,
      ctimeMs: Number(seconds) * 1e3 + Number(nanos) / 1e6,
      size: Number(size),
    })
  return index
}

export const isUntouched = (entry: Indexed, stat: Stats): boolean =>
  entry.size === stat.size && Math.abs(entry.ctimeMs - stat.ctimeMs) < 0.001

/** Whether git may store a file in another form than it has on disk. */
export async function mayConvert(workspace: string, paths: string[]): Promise<boolean> {
  const attributes = ['.gitattributes', '.git/info/attributes'].map((name) => resolve(workspace, name))
  if (attributes.some((path) => statOf(path)) || paths.some((path) => path.endsWith('.gitattributes'))) return true
  return (await git(workspace, ['config', '--get-regexp', '^core\\.(autocrlf|attributesfile)$'])).length > 0
}

/** The sizes of those that git has. A blob that LFS or a line-ending rule made differs in size from its file. */
export async function sizesOf(workspace: string, blobs: string[]): Promise<Map<string, number>> {
  const out = await git(workspace, ['cat-file', '--batch-check', '--buffer'], blobs.join('\n'))
  return new Map([...String(out).matchAll(/^(\w+) blob (\d+)$/gm)].map(([, blob = '', size]) => [blob, Number(size)]))
}

export async function readBlobs(workspace: string, blobs: string[]): Promise<Map<string, Buffer>> {
  const found = new Map<string, Buffer>()
  if (blobs.length === 0) return found
  const out = await git(workspace, ['cat-file', '--batch', '--buffer'], blobs.join('\n'))
  for (let at = 0, end = out.indexOf('\n'); end >= 0; end = out.indexOf('\n', at)) {
    const [blob = '', , size] = out.toString('latin1', at, end).split(' ')
    at = end + 1
    if (size === undefined) continue
    found.set(blob, out.subarray(at, at + Number(size)))
    at += Number(size) + 1
  }
  return found
}
