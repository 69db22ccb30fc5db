// What a scripted model does for each chore: three times, with detours, failed attempts and changes of order.
import type { Files } from '../rig/index.ts'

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
  'README.md': '# Shop\n',
  'archive/.keep': '',
  ...Object.fromEntries(
    ['api', 'worker', 'mailer', 'billing', 'cron'].map((name) => [`logs/${name}.log`, `${name} ran\n`]),
  ),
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
