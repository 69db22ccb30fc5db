import { expect, test } from 'vitest'
import { type Bundle, bundleOf } from './bundle.ts'
import { parseWorkflow } from './parse.ts'
import { onlyReads, touchesOnlyFiles } from './reach.ts'

const bundleWith = (steps: string, more = ''): Bundle =>
  bundleOf(parseWorkflow(`name: main\ninputs: { x: { type: string } }\nsteps: [${steps}]\n${more}`, 'main.yaml').file)

test.each([
  '{ run: git status --short | wc -l }',
  "{ run: 'cat ${{ inputs.x }}' }",
  `{ run: "grep -c -e 'a \${{ inputs.x }}' notes.txt" }`,
  '{ file: a.txt }, { tool: grep, with: { pattern: a } }, { gate: { prompt: Go } }',
  '{ agent: { prompt: Look, tools: [read, web_fetch] } }',
])('%s only reads', (steps) => expect(onlyReads(bundleWith(steps))).toBe(true))

test.each([
  '{ run: rm -r build, effect: read }',
  '{ run: ./status.sh, effect: read }',
  '{ steps: [{ run: touch a }], effect: read }',
  '{ tool: mcp__tracker__get_issue, effect: read }',
  '{ agent: { prompt: Look, tools: [bash] }, effect: read }',
  '{ run: ls, effect: write }',
  '{ run: git diff, env: { GIT_EXTERNAL_DIFF: ./script } }',
  "{ run: 'git ${{ inputs.x }}' }",
  "{ run: 'echo a > ${{ inputs.x }}' }",
  "{ run: 'find . ${{ inputs.x }}' }",
  '{ tool: write, with: { file_path: a, content: b } }',
])('%s may write', (steps) => expect(onlyReads(bundleWith(steps))).toBe(false))

test('a clean-up step counts, and so does a workflow that is called', () => {
  expect(onlyReads(bundleWith('{ run: ls }', 'finally: [{ run: rm lock }]'))).toBe(false)
  const { workflows } = bundleWith('{ workflow: other }')
  const other = bundleWith('{ run: rm lock }').workflows.main!
  expect(onlyReads({ ...bundleOf(workflows.main!), workflows: { ...workflows, other } })).toBe(false)
})

test('only file steps are known to stay on this machine', () => {
  expect(touchesOnlyFiles(bundleWith('{ file: a }, { tool: write, with: { file_path: a, content: b } }'))).toBe(true)
  for (const step of ['{ run: ls }', '{ agent: { prompt: Hi } }', '{ tool: web_search, with: { query: a } }'])
    expect(touchesOnlyFiles(bundleWith(step))).toBe(false)
})
