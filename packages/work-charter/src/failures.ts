// A pass stands only while the latest run of its command, by anyone, did not fail.
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readCommandLine } from '@crystra/shell/line'
import type { Charter, Evidence } from './charter.ts'

/** A command line that ran to its end, or to its time limit. */
export interface CommandRun {
  command: string
  /** The real path of the folder that it began in. */
  folder: string
  succeeded: boolean
  sessionId: string
  at: string
}

/** These only prepare the shell for what follows. */
const PREPARING = /^(?:cd|set|shopt)$/

/** The programs of a line with their folders, so that `cd /repo && npm test 2>&1` reads as `npm test` in /repo. */
function programsOf(command: string, folder: string): string[][] {
  const { invocations } = readCommandLine(command, {
    start: folder,
    enter: (from, { text }) => resolve(from, text),
    exists: () => true,
  })
  return invocations
    .filter(({ isWrapper, words: [name] }) => !isWrapper && name && !PREPARING.test(name.text))
    .map(({ folders: [where = folder], words }) => [where, ...words.map(({ text }) => text)])
}

function afterRun(item: Evidence, workspace: string, run: CommandRun): Evidence {
  const check = (item.command ?? item.result?.call?.command)?.trim()
  if (check === undefined) return item
  const isExact = run.folder === workspace && run.command.trim() === check
  // Another spelling may hide the exit code, so its failure counts and its success does not.
  if (run.succeeded) return isExact && item.lastFailure ? { ...item, lastFailure: undefined } : item
  const isSame = isExact || isDeepStrictEqual(programsOf(run.command, run.folder), programsOf(check, workspace))
  return isSame ? { ...item, lastFailure: { by: run.sessionId, at: run.at } } : item
}

/** The charter's evidence after a command has run, or nothing when that command has no bearing on it. */
export function evidenceAfter({ evidence, workspace }: Charter, run: CommandRun): Evidence[] | undefined {
  const next = evidence.map((item) => afterRun(item, workspace, run))
  return next.some((item, index) => item !== evidence[index]) ? next : undefined
}
