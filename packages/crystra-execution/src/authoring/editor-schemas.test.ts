import { expect, test } from 'vitest'
import { completeFrom } from '../../../ui-core/src/code-editor/complete.ts'
import { editorSchemaOf } from './editor-schemas.ts'

/** What is offered with the cursor at the sign ^. */
function offered(text: string, kind: 'workflow' | 'task' = 'workflow', isAsked = true): string[] {
  const found = completeFrom(editorSchemaOf(kind, 'en'), text.replace('^', ''), text.indexOf('^'), isAsked)
  return found?.options.map(({ label }) => label) ?? []
}

test.each([
  ['^', 'name steps', 'run'],
  ['name: a\nde^\nsteps: []', 'description', 'name steps'],
  ['name: a\nsteps:\n  - run: x\n^', 'reply', 'run cwd'],
  ['steps:\n  - ^', 'run gate id', 'match'],
  ['steps:\n- id: a\n  ^\n- set: 1', 'run set', 'id'],
  ['steps:\n  - run: x\n    ^', 'cwd retry', 'run tool with edits'],
  ['steps:\n  - run: |\n      echo\n    c^', 'cwd', 'run'],
  ['steps:\n  - cwd: x\n    ^', 'run', 'tool gate'],
  ['steps:\n  - r^un: x\n', 'run tool', 'reply'],
  ['steps:\n  - gate:\n      ^', 'prompt onReject', 'run'],
  ['steps:\n  - gate:\n      prompt: x\n    ^', 'if', 'prompt onReject'],
  ['finally:\n  - steps:\n      - agent: { prompt: x, ^ }', 'role', 'prompt'],
  ['steps: [{ id: a, ^}]', 'run', 'id'],
  ['steps:\n  - { id: a, ^', 'run', 'id'],
  ['steps:\n  - { run: "${{ a }}", effect: ^ }', 'read idempotent write', 'run'],
  ['steps:\n  - change: a\n    edits:\n      - replace: a\n        ^', 'with all', 'insert before'],
  ['inputs:\n  who:\n    ^', 'type default', 'name'],
  ['inputs:\n  who: { type: ^ }', 'string integer', 'type'],
  ['atomic: ^\nname: a', 'true false', 'name'],
  ['"budget":\n  ^', 'tokens', 'name'],
  ['steps:\n  - run: x\n    effect: r^', 'read', 'run'],
])('%j offers %s, and not %s', (text, wanted, unwanted) => {
  expect(offered(text)).toEqual(expect.arrayContaining(wanted.split(' ')))
  expect(offered(text).filter((label) => unwanted.split(' ').includes(label))).toEqual([])
})

test.each([
  '# na^',
  'name: a # a^',
  'name: ^',
  'description: a na^',
  'description: "a, na^"',
  'steps:\n  - run: |\n      i^',
  'steps:\n  - run: |\n      effect: ^',
  'steps:\n  - run: echo a, i^',
  'match:\n  - ^',
  'inputs:\n  ^',
  'constructor:\n  ^',
])('%j offers nothing', (text) => expect(offered(text)).toEqual([]))

test.each(['name: a\n^', 'atomic: true^'])('%j opens no list that would take the next Enter', (text) => {
  expect(offered(text, 'workflow', false)).toEqual([])
})

test('a task has the keys of a goal, and its steps are workflows or gates', () => {
  expect(offered('^', 'task').slice(0, 2)).toEqual(['name', 'goal'])
  expect(offered('^', 'task')).not.toContain('match')
  expect(offered('steps:\n  - ^', 'task').filter((key) => /^(run|cwd|gate|workflow)$/.test(key))).toEqual([
    'gate',
    'workflow',
  ])
})

test.each(['workflow', 'task'] as const)('every description of a %s has its Chinese', (kind) => {
  const descriptions = JSON.stringify(editorSchemaOf(kind, 'zh')).match(/"description":"(?:[^"\\]|\\.)*"/g)
  expect(descriptions?.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([])
})
