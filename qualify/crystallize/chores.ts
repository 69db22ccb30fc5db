// What a scripted model does for each chore: three times, with detours, failed attempts and changes of order.
import { join } from 'node:path'
import type { Files, Workspace } from '../rig/index.ts'

export interface Call {
  name: string
  args: object
}

/** A request, and the model's calls for it. Those in one list go out in one message. */
export type Lesson = [request: string, ...steps: (Call | Call[])[]]

export const bash = (command: string): Call => ({ name: 'bash', args: { command, description: 'Run a command' } })
export const read = (file_path: string): Call => ({ name: 'read', args: { file_path } })
export const write = (file_path: string, content: string): Call => ({ name: 'write', args: { file_path, content } })
export const grep = (pattern: string): Call => ({ name: 'grep', args: { pattern, path: 'lib' } })
const glob = (pattern: string): Call => ({ name: 'glob', args: { pattern } })
const edit = (file_path: string, old_string: string, new_string: string, more = {}): Call => ({
  name: 'edit',
  args: { file_path, old_string, new_string, ...more },
})

export const LIBRARY: Files = {
  'lib/a.js': 'export const fetchUser = 1\nexport const parseDate = 2\nexport const sumItems = 3\n',
  'lib/b.js': "import { fetchUser, sumItems } from './a.js'\nconsole.log(fetchUser, sumItems)\n",
  'lib/c.js': "import { sumItems } from './a.js'\nexport const openFile = sumItems\n",
  'lib/d.js': "import { openFile } from './c.js'\nopenFile()\n",
}

export const PROJECT: Files = {
  ...LIBRARY,
  'package.json': '{\n  "name": "shop",\n  "version": "1.0.0"\n}\n',
  'README.md': '# Shop\n',
  'CHANGELOG.md': '# 更新日志\n\n## 未发布\n\n## 1.0.0\n- 首次发布\n',
  'src/core/index.ts': 'export {}\n',
  'archive/.keep': '',
  ...Object.fromEntries(
    ['api', 'worker', 'mailer', 'billing', 'cron'].map((name) => [`logs/${name}.log`, `${name} ran\n`]),
  ),
}

export function bumps({ dir }: Workspace): Lesson[] {
  const ask = (version: string): string => `bump the version to ${version} and tag it`
  const change = (from: string, to: string, file = 'package.json'): Call =>
    edit(file, `"version": "${from}"`, `"version": "${to}"`)
  const tag = (version: string): string => `git commit -m "Release ${version}" package.json && git tag v${version}`
  const absolute = join(dir, 'package.json')
  return [
    [ask('1.1.0'), read('package.json'), change('1.0.0', '1.1.0'), bash(tag('1.1.0'))],
    [
      ask('1.2.5'),
      bash('git log --oneline -3'),
      read(absolute),
      change('1.1.0', '1.2.5', absolute),
      bash(`cd ${dir} && ${tag('1.2.5')}`),
    ],
    // The first edit fails, since the file has not been read.
    [
      ask('2.0.0'),
      change('1.2.5', '2.0.0'),
      read('package.json'),
      change('1.2.5', '2.0.0'),
      bash(tag('2.0.0')),
      bash('git tag'),
    ],
  ]
}

export function changelogEntries(): Lesson[] {
  const ask = (entry: string): string => `在更新日志里加一条“${entry}”`
  const add = (entry: string): Call => edit('CHANGELOG.md', '## 未发布\n', `## 未发布\n- ${entry}\n`)
  return [
    [ask('修复登录超时'), glob('*.md'), read('CHANGELOG.md'), add('修复登录超时')],
    [ask('支持导出 CSV'), read('docs/CHANGELOG.md'), read('CHANGELOG.md'), add('支持导出 CSV')],
    [ask('搜索更快了'), read('CHANGELOG.md'), add('搜索更快了'), bash('git diff --stat')],
  ]
}

export const moduleSource = (name: string): string => `export function ${name}(): void {}\n`
export const moduleTest = (name: string): string => `import { ${name} } from './index.ts'\n\ntest('${name}', ${name})\n`

export function scaffolds(): Lesson[] {
  const ask = (name: string): string => `scaffold a module called ${name}`
  const folder = (name: string): Call => bash(`mkdir src/${name}`)
  const source = (name: string): Call => write(`src/${name}/index.ts`, moduleSource(name))
  const test = (name: string): Call => write(`src/${name}/${name}.test.ts`, moduleTest(name))
  return [
    [ask('cart'), bash('ls src'), folder('cart'), source('cart'), test('cart')],
    [ask('orders'), folder('orders'), test('orders'), source('orders')],
    [ask('search'), read('src/index.ts'), read('README.md'), folder('search'), [source('search'), test('search')]],
  ]
}

export function archivings(today: string): Lesson[] {
  const ask = (name: string): string => `归档 ${name} 的日志`
  const move = (name: string, folder = 'logs'): Call => bash(`mv ${folder}/${name}.log archive/${name}-${today}.log`)
  const renew = (name: string): Call => bash(`touch logs/${name}.log`)
  return [
    [ask('api'), bash('date +%F'), bash('ls logs'), move('api'), renew('api')],
    [ask('worker'), move('worker', 'log'), bash('ls'), move('worker'), renew('worker')],
    [ask('mailer'), bash('ls logs'), bash('date +%F'), move('mailer'), renew('mailer'), bash('ls archive')],
  ]
}

export const inFiles = (from: string, to: string, names: string): Call[] =>
  [...names].flatMap((name) => [read(`lib/${name}.js`), edit(`lib/${name}.js`, from, to, { replace_all: true })])

export function renamings(): Lesson[] {
  const todo: Call = { name: 'todo_write', args: { todos: [{ content: 'Rename it', status: 'in_progress' }] } }
  return [
    ['rename fetchUser to loadUser', grep('fetchUser'), ...inFiles('fetchUser', 'loadUser', 'ab')],
    ['rename parseDate to readDate', read('lib/index.js'), grep('parseDate'), ...inFiles('parseDate', 'readDate', 'a')],
    [
      'rename sumItems to addItems',
      todo,
      grep('sumItems'),
      ...inFiles('sumItems', 'addItems', 'cab'),
      grep('sumItems'),
    ],
  ]
}
