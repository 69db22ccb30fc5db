// What tools make and can make again. Undo neither waits nor asks for a large folder of that kind.
import { basename, join, relative, sep } from 'node:path'
import { isLarger, statOf } from './disk.ts'

const FOLDER =
  /^(?:node_modules|bower_components|\.?venv|__pycache__|dist|build|target|coverage|Pods|DerivedData|\.(?:next|nuxt|svelte-kit|turbo|gradle|tox|terraform|pnpm-store|[\w-]*cache))$/
/** Tools mark their caches and Python's environments with these, whatever the folder is called. */
const MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg']
const FILE = /\.(?:log|pyc|o|swp|pid|tsbuildinfo|coverage|eslintcache|DS_Store)$/
const LIVE = /\.(?:db|sqlite3?|rdb|duckdb|lock)(?:-\w+)?$|\/(?:\.idea|\.vscode|logs?)\//
const BULKY = { entries: 1000, bytes: 64 * 2 ** 20 }
/** People also keep work of their own under these names, so such a folder is worth a longer wait. */
const OUTPUT_FOLDER = /^(?:dist|build|target|coverage)$/
const BULKY_OUTPUT = { entries: 10_000, bytes: 256 * 2 ** 20 }

export const isGeneratedFolder = (path: string): boolean =>
  FOLDER.test(basename(path)) || MARKS.some((name) => statOf(join(path, name)))

export const isGeneratedFile = (path: string): boolean => FILE.test(path)

/** Whether an ignored file is of a kind that a server or an editor keeps writing to. */
export const isKeptByProgram = (path: string): boolean => LIVE.test(path.split(sep).slice(-3).join('/'))

/** Gives a test for the folders that are, or in the workspace lie in, a large generated one. */
export function bulkTest(workspace: string): (folder: string) => boolean {
  const known = new Map<string, boolean>()
  function isBulk(folder: string): boolean {
    if (folder === workspace) return false
    const isBelowWorkspace = relative(workspace, folder).split(sep)[0] !== '..'
    const answer =
      known.get(folder) ??
      ((isBelowWorkspace && isBulk(join(folder, '..'))) ||
        (isGeneratedFolder(folder) && isLarger(folder, OUTPUT_FOLDER.test(basename(folder)) ? BULKY_OUTPUT : BULKY)))
    known.set(folder, answer)
    return answer
  }
  return isBulk
}
