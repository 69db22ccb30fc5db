import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, matchesGlob, normalize, relative, resolve } from 'node:path'
import type { Scene } from './scene.ts'
import { type Args, type Chore, get, type Json, put, type Script, type World } from './world.ts'

type Files = Record<string, string>
interface FolderScript extends Script {
  files: Files
  /** The files that end up different, `null` for one removed. A git ref holds its commit's subject and paths. */
  after: Record<string, string | null>
}

const INIT =
  'git init -q -b main --template= && git commit -q --allow-empty -m Begin && git add . && git commit -q -m Import'
const REFS = `for ref in $(git for-each-ref --format='%(refname)'); do echo $ref $(git log -1 --name-only --format=%s $ref); done`
const IDENTITY = { NAME: 'Dev', EMAIL: 'dev@example.test', DATE: '2025-01-01T00:00:00Z' }
const GIT_ENV = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(IDENTITY).map(([key, value]) => [`GIT_${role}_${key}`, value]),
  ),
)

export const look = (command: string) => get('bash', { command })
export const run = (command: string) => put('bash', { command })
export const read = (file_path: string) => get('read', { file_path })
export const write = (file_path: string, content: string) => put('write', { file_path, content })
export const edit = (file_path: string, old_string: string, new_string: string) =>
  put('edit', { file_path, old_string, new_string })

const describe = (path: string, content: string | null) => `${path} = ${JSON.stringify(content)}`

/** A git repository in a temporary folder, with a real bash. */
function open(files: Files): World {
  const root = mkdtempSync(join(tmpdir(), 'crystra-chore-'))
  const env = { PATH: process.env.PATH, HOME: root, LC_ALL: 'C', GIT_CONFIG_NOSYSTEM: '1', ...GIT_ENV }
  const bash = (command: string) => {
    const { stdout, stderr, status } = spawnSync('bash', ['-c', command], {
      cwd: root,
      env,
      encoding: 'utf8',
      timeout: 10_000,
    })
    return { stdout: stdout.replace(/\n+$/, ''), stderr: stderr.replace(/\n+$/, ''), exitCode: status }
  }
  const locate = (path: string) => {
    if (!resolve(root, path).startsWith(`${root}/`)) throw new Error(`${path} is outside the workspace`)
    return resolve(root, path)
  }
  const load = (path: string) => readFileSync(locate(path), 'utf8')
  const lines = (path: string) => load(path).replace(/\n$/, '').split('\n')
  const paths = () =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)))
      .filter((path) => !path.startsWith('.git/'))
      .sort()
  const save = (path: string, after: string) => {
    const before = paths().includes(normalize(path)) ? load(path) : null
    mkdirSync(dirname(locate(path)), { recursive: true })
    writeFileSync(locate(path), after)
    return { path, before, after }
  }
  const snapshot = () => {
    const state = new Map(paths().map((path) => [path, load(path)]))
    for (const [, ref, commit] of bash(REFS).stdout.matchAll(/^(\S+) (.*)$/gm)) state.set(ref!, commit!)
    return state
  }
  const tools: Record<string, (args: Args) => Json> = {
    bash: ({ command }) => bash(String(command)),
    write: ({ file_path, content }) => save(String(file_path), String(content)),
    glob: ({ pattern }) => ({ root: '.', paths: paths().filter((path) => matchesGlob(path, String(pattern))) }),
    read({ file_path, offset = 1, limit = Infinity }) {
      const all = lines(String(file_path)).map((text, at) => ({ number: at + 1, text }))
      return {
        path: String(file_path),
        offset,
        lines: all.slice(Number(offset) - 1).slice(0, Number(limit)),
        totalLines: all.length,
      }
    },
    edit({ file_path, old_string, new_string, replace_all }) {
      const parts = load(String(file_path)).split(String(old_string))
      if (parts.length === 1 || (parts.length > 2 && !replace_all))
        throw new Error(`old_string occurs ${parts.length - 1} times`)
      return save(String(file_path), parts.join(String(new_string)))
    },
    grep({ pattern, path: under = '.' }) {
      const prefix = join(String(under), '/').replace(/^\.\/$/, '')
      const all = paths()
        .filter((path) => `${path}/`.startsWith(prefix))
        .flatMap((path) => lines(path).map((line, at) => ({ path, lineNumber: at + 1, line })))
      return { matches: all.filter(({ line }) => new RegExp(String(pattern)).test(line)) }
    },
  }
  for (const [path, content] of Object.entries(files)) save(path, content)
  const init = bash(INIT)
  if (init.exitCode !== 0) throw new Error(`Could not make a repository in ${root}: ${init.stderr}`)
  const start = snapshot()
  return {
    call(tool, args) {
      if (!tools[tool]) throw new Error(`unknown tool ${tool}`)
      return tools[tool](args)
    },
    changes() {
      const now = snapshot()
      const changed = [...new Set([...start.keys(), ...now.keys()])].filter((path) => start.get(path) !== now.get(path))
      return changed.map((path) => describe(path, now.get(path) ?? null))
    },
    close: () => rmSync(root, { recursive: true, force: true }),
  }
}

/** A chore done with shell and file tools, judged by the files and refs that it leaves. */
export const folder = (name: string, script: (scene: Scene) => FolderScript): Chore => ({
  name,
  task(scene) {
    const { say, steps, files, after } = script(scene)
    return {
      say,
      steps,
      expected: Object.entries(after).map(([path, content]) => describe(path, content)),
      detours: [look('git status --short'), look('ls'), read('README.md'), get('glob', { pattern: '**/*.md' })],
      optional: { read: { limit: 200 } },
      mistake: look('cat CONTRIBUTING.md'),
      open: () => open({ 'README.md': '# Lantern\n', ...files }),
    }
  },
})
