// Ordinary coding sessions, on a copy of this repository's own sources and with its real tests.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, type Rig, type Workspace } from '../rig/index.ts'
import type { Step } from './fetching-agent.ts'

const ROOT = join(import.meta.dirname, '../..')
const SHELL = 'packages/shell/src'
const TEST = 'node node_modules/vitest/vitest.mjs run --no-cache --maxWorkers=1'

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '')

export function copyOfRepository(rig: Rig): Workspace {
  const paths = linesOf(
    execFileSync('git', ['ls-files', 'packages', 'docs', 'tsconfig.base.json'], { cwd: ROOT, encoding: 'utf8' }),
  )
  const project = rig.workspace(Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path))])))
  // The test runner writes in node_modules, so that folder itself is no link.
  mkdirSync(join(project.dir, 'node_modules'))
  for (const folder of ['node_modules/vitest', 'node_modules/fast-check', 'packages/shell/node_modules'])
    symlinkSync(join(ROOT, folder), join(project.dir, folder))
  project.write('.gitignore', 'node_modules\n')
  project.git('init')
  project.git('config', 'user.name', 'Ada')
  project.git('config', 'user.email', 'ada@example.com')
  project.git('add', '.')
  project.git('commit', '-m', 'Start')
  return project
}

const readWhole = (project: Workspace, path: string): Step => ({
  call: call('read', { file_path: path }),
  needs: linesOf(project.read(path)),
})
const edit = (path: string, from: string, to: string): Step => ({
  call: call('edit', { file_path: path, old_string: from, new_string: to }),
  needs: ['updated successfully'],
})
const passingTests: Step = { call: bash(`${TEST} ${SHELL}/line.test.ts`), needs: ['Test Files  1 passed'] }
const manual = (project: Workspace, bytes: number): string =>
  linesOf(project.git('ls-files', 'docs/*.md')).map(project.read).join('\n').slice(0, bytes)

/** Plants a bug. The model needs each failing test's name and assertion, as a run outside DSH gives them. */
function mendBug(project: Workspace, command: string, path: string, right: string, wrong: string): Step[] {
  project.write(path, project.read(path).replace(right, wrong))
  const env = { ...process.env, NO_COLOR: '1' }
  const { stderr } = spawnSync(command, { shell: true, cwd: project.dir, env, encoding: 'utf8' })
  const failures = stderr.match(/^ FAIL .*|^AssertionError.*/gm)
  if (!failures) throw new Error(`The bug planted in ${path} fails no test. Choose another.\n${stderr}`)
  return [
    { call: bash(command), needs: failures },
    readWhole(project, path),
    edit(path, wrong, right),
    { call: bash(command), needs: [' passed ('] },
  ]
}

/** Each prepares the project, and gives the model's steps. */
export const SESSIONS: Record<string, (project: Workspace) => Step[]> = {
  'Read three files, edit, test, commit': (project) => [
    ...['line', 'words', 'wrappers'].map((name) => readWhole(project, `${SHELL}/${name}.ts`)),
    edit(`${SHELL}/line.ts`, 'const MOST_FOLDERS = 8', 'const MOST_FOLDERS = 2 ** 3'),
    passingTests,
    { call: bash('git commit -am "Write the limit as a power"'), needs: ['1 file changed'] },
  ],
  'Fix a bug': (project) => [
    { call: call('grep', { pattern: 'function redirectionsOf' }), needs: [`${SHELL}/line.ts`] },
    ...mendBug(project, `${TEST} ${SHELL}`, `${SHELL}/line.ts`, "endsWith('>>')", "endsWith('<<')"),
  ],
  'Debug a noisy test run': (project) =>
    mendBug(
      project,
      `${TEST} --reporter=verbose ${SHELL}`,
      `${SHELL}/read-only.ts`,
      '!node.background && reads',
      'true && reads',
    ),
  'Review a diff': (project) => {
    for (const path of linesOf(project.git('grep', '-l', 'programOf')))
      project.write(path, project.read(path).replaceAll('programOf', 'programNameOf'))
    return [
      { call: bash('git status --short'), needs: linesOf(project.git('diff', '--name-only')) },
      { call: bash('git diff'), needs: linesOf(project.git('diff')) },
      readWhole(project, `${SHELL}/words.ts`),
    ]
  },
  'Explore a large repository': (project) => [
    { call: bash('ls packages docs/reference'), needs: ['runtime-kit', 'architecture.md'] },
    readWhole(project, 'docs/reference/architecture.md'),
    { call: call('glob', { pattern: 'packages/runtime-kit/src/dsh/*.ts' }), needs: ['dsh/plugin.ts'] },
    {
      call: call('grep', { pattern: 'ToolExecution\\b', path: 'packages' }),
      needs: linesOf(project.git('grep', '-lw', 'ToolExecution', 'packages')),
    },
    { call: bash(`sed -n 1,200p ${SHELL}/line.ts`), needs: linesOf(project.read(`${SHELL}/line.ts`)).slice(0, 120) },
    readWhole(project, 'packages/runtime-kit/src/dsh/plugin.ts'),
  ],
  'Read an 88 KB file': (project) => {
    project.write('manual.md', manual(project, 88_000))
    return [readWhole(project, 'manual.md')]
  },
  'Use a 12 KB skill': (project) => {
    const rules = manual(project, 12_000)
    project.write('.agents/skills/house/SKILL.md', `---\nname: house\ndescription: How we work.\n---\n${rules}`)
    return [{ call: call('skill', { name: 'house' }), needs: linesOf(rules) }, passingTests]
  },
  'Read a one-line JSON file': (project) => {
    project.write('schema.json', JSON.stringify(JSON.parse(project.read('packages/runtime-kit/config.schema.json'))))
    return [readWhole(project, 'schema.json')]
  },
}
