// The operating system tells only the command that it was refused, so a refusal is known from what the command printed.
// Anything can print "Permission denied", so a line counts only when the sandbox explains it.
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import { OPERATIONS } from '../sandbox/file-rules.ts'
import { judgeFile } from '../sandbox/judge.ts'
import type { Policy } from '../sandbox/policy.ts'

const REFUSAL = /permission denied|read-only file system|device or resource busy|operation not permitted/i
/** How a runtime reports a refused system call when it names no file. */
const NAMELESS = /read-only file system|os error 13\b|code: 13\b/i
const MOST_LINES = 20
const MOST_CHARACTERS = 64_000

export interface Ended {
  command: string
  cwd: string
  isReadOnly: boolean
  hasFailed: boolean
  stdout: string
  stderr: string
}

/** The files that an error's line names: what it quotes, or else what stands just before the error's words. */
function namesIn(line: string): string[] {
  const quoted = [...line.matchAll(/(?<!\w)['"‘`]([^'"‘’`]+)['"’`]/g)].map(([, name = '']) => name)
  const names = quoted.filter((name) => !REFUSAL.test(name))
  if (names.length > 0) return names
  const fields = line.slice(0, line.search(REFUSAL)).split(': ').slice(0, -1)
  // The first of several fields is the program.
  return (fields.length > 1 ? fields.slice(1) : fields).flatMap((field) => [
    field,
    field.replace(/^.*? (?=[./~])|^cannot \w+ /, ''),
  ])
}

/** What the sandbox kept a confined command from doing, if anything. */
export function refusalOf(
  policy: Policy,
  { command, cwd, isReadOnly, hasFailed, stdout, stderr }: Ended,
): string | undefined {
  const writable = isReadOnly ? [] : [policy.root, '/tmp', tmpdir(), ...policy.writableRoots].map(realPathOf)
  function reasonFor(name: string): string | undefined {
    const path = realPathOf(resolve(cwd, name))
    const [objection] = OPERATIONS.flatMap((operation) => judgeFile(policy, operation, path) ?? [])
    if (objection) return objection.reason
    if (writable.some((folder) => isInside(path, folder))) return undefined
    return isReadOnly ? 'mode: read-only' : 'the operating system, outside the workspace'
  }
  const refusalsIn = (output: string): string[] =>
    output
      .slice(-MOST_CHARACTERS)
      .split('\n')
      .map((line) => line.slice(0, 1000).trim())
      .filter((line) => REFUSAL.test(line) && !command.includes(line))
      .slice(0, MOST_LINES)
  // A log or a source file that is printed can hold such a line too.
  const isOwnError = (line: string): boolean =>
    hasFailed || /2>&1|\|&/.test(command) || namesIn(line).some((name) => name.includes('/') && command.includes(name))
  for (const line of [...refusalsIn(stderr), ...refusalsIn(stdout).filter(isOwnError)]) {
    const names = namesIn(line)
    const reason = names.map(reasonFor).find(Boolean)
    if (reason) return `Denied by ${reason}: ${line}`
    if (hasFailed && NAMELESS.test(line) && !names.some((name) => name.includes('/')))
      return `Denied by the sandbox: ${line}`
  }
  return undefined
}
