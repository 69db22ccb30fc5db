import { execFile } from 'node:child_process'
import { devNull } from 'node:os'
import { bytesOf } from './disk.ts'
import { SnapshotError } from './types.ts'

export interface GitOptions {
  cwd?: string
  env?: Record<string, string | undefined> | undefined
  input?: string | Buffer
  timeoutMs?: number
}

export class GitTimeout extends SnapshotError {}

export const NO_OBJECT = '0'.repeat(40)
export const isObjectId = (text: string): boolean => /^[0-9a-f]{40}$/.test(text)

/** Runs git with none of the caller's GIT_ variables, and none of the user's or the system's settings. */
export function runGit(args: string[], { cwd = '/', env, input, timeoutMs = 120_000 }: GitOptions): Promise<Buffer> {
  const isolated = {
    PATH: process.env.PATH,
    LC_ALL: 'C',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_ALLOW_PROTOCOL: 'none',
    GIT_FLUSH: '0',
    ...env,
  }
  const options = { cwd, env: isolated, encoding: 'buffer', maxBuffer: 2 ** 31, timeout: timeoutMs } as const
  return new Promise((resolve, reject) => {
    const child = execFile('git', args, options, (error, output, complaint) => {
      if (!error) return resolve(output)
      if (error.killed) return reject(new GitTimeout(`git ${args[0]} took more than ${timeoutMs / 1000} s in ${cwd}.`))
      if (error.code === 'ENOENT')
        return reject(new SnapshotError(`Snapshots need git on PATH, and the folder ${cwd}.`))
      reject(new SnapshotError(`git ${args[0]} failed: ${String(complaint).trim() || error.message}`))
    })
    child.stdin?.on('error', () => {}).end(input)
  })
}

/** The fields of output made with -z, as byte strings. */
export const fieldsOf = (output: Buffer): string[] => output.toString('latin1').split('\0').slice(0, -1)

/** Input for a command that is given -z. */
export const asFields = (fields: string[]): Buffer => bytesOf(fields.map((field) => `${field}\0`).join(''))

export const linesOf = (output: Buffer): string[] => String(output).split('\n').slice(0, -1)

export const asLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join('')

/** The objects in the output of `git cat-file --batch`, by id. Missing ones are left out. */
export function objectsOf(output: Buffer): Map<string, { type: string; content: Buffer }> {
  const objects = new Map<string, { type: string; content: Buffer }>()
  for (let at = 0; at < output.length;) {
    const end = output.indexOf('\n', at)
    const [id = '', type = '', size] = output.toString('latin1', at, end).split(' ')
    at = end + 1
    if (size === undefined) continue
    objects.set(id, { type, content: output.subarray(at, at + Number(size)) })
    at += Number(size) + 1
  }
  return objects
}
