import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { argumentsOf } from './arguments.ts'
import { textOf } from './phrase.ts'
import { type Wording, WORDINGS } from './wordings.ts'

const ROOT = join(import.meta.dirname, '../../../../..')

function told(file: WorkflowFile, translate?: (wording: Wording) => string): Record<string, string> {
  return Object.fromEntries(
    argumentsOf(file).map(({ label, sentences }) => [
      label,
      sentences.map((each) => textOf(each, translate)).join('; '),
    ]),
  )
}

function wordsFor(expression: string, translate?: (wording: Wording) => string): string | undefined {
  const file = {
    name: 'w',
    inputs: { a: {}, b: {}, level: { default: 'patch' } },
    steps: [
      { id: 'page', file: 'p.md' },
      { id: 'part', tool: 'read', with: { file_path: 'p.md', limit: 2 } },
      { id: 'ls', run: 'ls' },
      { id: 'named', set: '${{ inputs.a }}' },
      { id: 'use', tool: 't', with: { x: `\${{ ${expression} }}` } },
    ],
  }
  return told(file as WorkflowFile, translate)['use.x']
}

test.each([
  ['steps.named', 'the `a` in the request'],
  ['inputs.level', 'the `level` in the request, or else `patch`'],
  ['last(lines(steps.page.text))', 'the last line of the file `p.md`'],
  ['steps.part.text', 'what step `part` read of the file `p.md`'],
  ['fromJson(steps.page.text).version', 'the field `version` of the JSON in the file `p.md`'],
  ['"v" + inputs.a', 'the text `v①`; ① is the `a` in the request'],
  ['capture(steps.ls.stdout, r"port:\\s+(\\d+)")', 'the first whole number after `port:` in the output of `ls`'],
  ['capture(steps.ls.stdout, r"(\\d+)\\s*ms")', 'the first whole number before `ms` in the output of `ls`'],
  ['capture(steps.ls.stdout, r"a|b(\\d+)")', 'the first match of the pattern `a|b(\\d+)` in the output of `ls`'],
  ['inputs.a.split("/")[1]', 'part `2` of the `a` in the request, cut at `/`'],
  ['lines(inputs.a) + ["z"]', 'the lines of the `a` in the request, followed by `z`'],
  ['inputs.a.maxBy(n, int(n))', 'the highest of the `a` in the request'],
  ['inputs.a.filter(n, n.open)', 'those of the `a` in the request where its `open` is true'],
  ['steps.page.exists ? 1 : 2', '`1` if the file `p.md` exists, and otherwise `2`'],
  ['cel.bind(n, inputs.a, n * 2)', 'the `a` in the request times `2`'],
  // Each of these would be false in the shorter words of its neighbour.
  ['size(inputs.a) / 2', 'the length of the `a` in the request divided by `2`, without the remainder'],
  ['size(inputs.a) / 2.0', 'the length of the `a` in the request divided by `2`'],
  ['int(inputs.a * 1.5)', '①, without its fraction; ① is the `a` in the request times `1.5`'],
  ['(inputs.a + 1) * 2', '① times `2`; ① is the `a` in the request plus `1`'],
  ['inputs.a.map(n, (n + 1) * 2)', 'for each of the `a` in the request, (it plus `1`) times `2`'],
  ['addDays(inputs.a, 5 - weekday(inputs.a))', 'Friday in the week of the `a` in the request'],
  ['addDays(inputs.a, 5 - weekday(inputs.b))', expect.stringMatching(/^① days after the `a`.*weekday of the `b`/)],
])('%s', (expression, words) => expect(wordsFor(expression)).toEqual(words))

test('Chinese has its own order of words', () => {
  const chinese = wordsFor('fromJson(steps.page.text).version', (wording) => WORDINGS[wording])
  expect(chinese).toBe('文件`p.md`中的 JSON 数据的`version`字段')
})

test('each wording has the slots of its translation', () => {
  const slotsOf = (text: string): string => (text.match(/\{\d\}/g) ?? []).sort().join()
  expect(Object.entries(WORDINGS).filter(([english, chinese]) => slotsOf(english) !== slotsOf(chinese))).toEqual([])
})

test('every kind of step that acts has its arguments told, and a check has none', () => {
  const text = `name: w
inputs: { name: { type: string } }
steps:
  - { id: old, file: list.md }
  - { id: check, require: steps.old.exists, message: No list. }
  - { id: judge, agent: { prompt: 'Describe \${{ inputs.name }}' } }
  - id: add
    foreach: \${{ lines(steps.old.text) }}
    if: item != ""
    change: \${{ item }}
    edits: [{ insert: '\${{ steps.judge.text }}', at: end }]
  - { id: save, run: git commit -a, env: { WHO: '\${{ inputs.name }}' } }
`
  expect(told(parseWorkflow(text, 'w.yaml').file)).toEqual({
    'judge.prompt': 'the text `Describe ①`; ① is the `name` in the request',
    'add.foreach': 'once for each of the lines of the file `list.md`',
    'add.if': "only if the loop's current item is not an empty text",
    'add.file': "the loop's current item",
    'add.edits[0].insert': "the model's answer in step `judge`",
    'add.edits[0].at': 'always `end`',
    'save.command': 'always `git commit -a`',
    'save.env.WHO': 'the `name` in the request',
  })
})

test("no example of the language's manual is left as an expression", () => {
  const manual = readFileSync(join(ROOT, 'docs/reference/expressions.md'), 'utf8')
  const functions = manual.slice(manual.indexOf('## Functions'), manual.indexOf('## Limits'))
  const examples = [...functions.matchAll(/^\| `(.+?)` \|/gm)].map(([, example = '']) => example)
  expect(examples.length).toBeGreaterThan(50)
  expect(examples.filter((example) => wordsFor(example)?.includes('the value of'))).toEqual([])
})

test.each([
  'qualify/repo-chores/drafts/*/*.yaml',
  'packages/crystallizer/src/ready/workflows/**/*.yaml',
  'fixtures/{stores/*/,}workflows/*.yaml',
])('no argument in %s is left as an expression', (pattern) => {
  const words = globSync(pattern, { cwd: ROOT }).flatMap((path) =>
    Object.values(told({ name: 'w', ...parse(readFileSync(join(ROOT, path), 'utf8')) })),
  )
  expect(words.length).toBeGreaterThan(20)
  expect(words.filter((text) => /the value of|\$\{\{/.test(text))).toEqual([])
})
