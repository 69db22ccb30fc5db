import { expect, test } from 'vitest'
import { checkCall } from './check/calls.ts'
import { parseWorkflow } from './parse.ts'
import { planOf } from './plan.ts'
import { formatProblem, InvalidFileError } from './problem.ts'

const parse = (body: string) => parseWorkflow(`name: w\n${body}`, 'w.yaml').file

function problemsOf(text: string): string[] {
  try {
    parseWorkflow(text, 'w.yaml')
    return []
  } catch (error) {
    if (error instanceof InvalidFileError) return error.problems.map(formatProblem)
    throw error
  }
}

const LOG = 'steps:\n- id: log\n  run: git log\n'

/** `‸` marks where the problem is reported. */
test.each([
  [`${LOG}  ‸timout: 5s`, '"timout" is not a known key. Did you mean "timeout"?'],
  [`${LOG}‸output: {}`, 'Did you mean "outputs"?'],
  [`network: [a.test, ‸"https://b.test/x"]\n${LOG}`, 'Write only its host: b.test'],
  [`network: [‸registries]\n${LOG}`, 'are named package-registries'],
  [`network: [‸"*"]\n${LOG}`, 'is not a host such as'],
  [`network: [‸localhost:70000]\n${LOG}`, 'from 1 to 65535'],
  [`network: [‸"\${{ 1 }}"]\n${LOG}`, 'cannot be computed'],
  [`${LOG}  timeout: ‸30`, 'The value 30 must be a duration'],
  [`${LOG}  effect: ‸reed`, 'Did you mean "read"?'],
  [`${LOG}  ‸tool: read`, 'A step does one thing'],
  [`${LOG}  ‸with: {}`, '"with" does nothing on a run step'],
  [`${LOG}  ‸until: "true"`, '"until" needs "max"'],
  [`${LOG}- ‸id: b`, 'A step needs one of'],
  [`${LOG}- id: ‸my-step\n  set: 1`, 'must be a name of letters'],
  [`${LOG}  env: {‸a-b: 1}`, '"a-b" must be a name of letters'],
  [`${LOG}- steps: [{agent: ‸{role: a}}]`, '"prompt" is missing.'],
  [`${LOG}- run: ‸5`, 'The value 5 must be text. If it is text, put it in quotes.'],
  [`${LOG}- id: ‸log\n  set: 1`, 'used twice'],
  [`${LOG}finally:\n- id: ‸log\n  set: 1`, 'used twice'],
  [`${LOG}- tool: ‸\${{ "read" }}`, "A tool's name"],
  [`${LOG}- set: 1\n  needs: [‸lgo]`, 'Did you mean "log"?'],
  [`${LOG}- run: git log lo \${{ steps.‸lo.stdout }}`, 'There is no step "lo". Did you mean "log"?'],
  [`${LOG}- run: |\n    echo stdot\n    echo \${{ steps.log.‸stdot }}`, 'Did you mean "stdout"?'],
  [`${LOG}- run: git log \${{ ‸log }}`, 'Did you mean "steps.log"?'],
  [`inputs: {tag: {}}\n${LOG}reply: \${{ inputs.‸tags }}`, 'Did you mean "tag"?'],
  [`${LOG}reply: \${{ outputs.‸n }}`, 'There is no output "n"'],
  [`${LOG}reply: \${{ errors.‸log }}`, 'is not optional'],
  [`${LOG}reply: \${{ run.‸status }}`, 'no run field'],
  [`${LOG}  if: ‸item`, 'only on a step with "foreach"'],
  [`${LOG}  expect: result.‸code == 0`, 'has no "code"'],
  [`${LOG}  foreach: [1]\nreply: \${{ steps.log.‸stdout }}`, 'its result is a list'],
  [`${LOG}  foreach: ‸a b`, '"foreach" takes a list'],
  ['steps:\n- id: g\n  steps: [{id: a, run: ls}]\nreply: ${{ steps.g.a.‸out }}', 'The result of "a" has no "out"'],
  ['steps:\n- ‸id: a\n  set: ${{ steps.b }}\n- id: b\n  set: 1', 'wait for each other: a → b → a'],
  ['steps:\n- ‸id: a\n  run: ls\n  expect: steps.a.stdout != ""', 'Its own result is "result"'],
  [`${LOG}- run: echo \${{ ‸1 + }}`, 'In "1 +"'],
  [`${LOG}  if: ‸size("a")`, 'must be true or false'],
  [`${LOG}  if: ‸\${{ true }}`, 'Remove the ${{ }}'],
  [`${LOG}  if: ‸1 == \${{ 1 }}`, 'Remove the ${{ }}'],
  [`${LOG}- run: |\n    echo \${{ 1 }}\n    eval ‸\${{ 1 }}`, 'A value cannot stay data'],
  [`inputs: {n: {type: integer, default: ‸a}}\n${LOG}`, 'The default does not fit'],
  [`inputs: {n: {‸typ: string}}\n${LOG}`, 'Did you mean "type"?'],
  [`inputs: {n: ‸{type: string, required: true}}\n${LOG}`, 'required unless it has a default'],
  [`match:\n- review ‸#{pr}\n${LOG}`, 'YAML drops "#{pr}" as a comment'],
  [`${LOG}- run: echo issue ‸#\${{ 1 }}`, 'as a comment'],
  [`${LOG}  expect: ‸!result.ok && true`, 'YAML reads "!result.ok" as a tag'],
  [`${LOG}  if: ‸! true`, 'as a tag'],
  [`${LOG}- set: ‸{{ a }}`, 'Write ${{ … }}'],
  [`${LOG}- set: ‸007`, 'as the number 7'],
  [`${LOG}- set: ‸12345678901234567890`, 'Put it in quotes'],
  [`${LOG}- set: ‸1234e56`, 'Put it in quotes'],
  [`${LOG}- set: ‸*.txt`, 'put it in quotes'],
  [`${LOG}  ‸run: ls`, 'appears twice'],
  [`${LOG}- run: ‸echo a: b`, 'put all of it in quotes'],
  [`${LOG}‸\tset: 1`, 'tabs'],
  [`${LOG}‸---\na: 1`, 'more than one YAML document'],
  [`${LOG}- set: &a [‸*a]`, 'contains itself'],
])('%j: %s', (marked, message) => {
  const above = `name: w\n${marked}`.split('‸', 1).join('').split('\n')
  const place = `w.yaml:${above.length}:${(above.at(-1)?.length ?? 0) + 1}: `
  const found = problemsOf(`name: w\n${marked.replace('‸', '')}`).filter((problem) => problem.includes(message))
  expect(found.map((problem) => problem.slice(0, place.length))).toEqual([place])
})

test('every problem is reported once, in the order of the file', () => {
  const problems = problemsOf('name: w\nreply: ${{ a }}\nsteps:\n- {id: a, run: "${{ + }}", x: 1}\n- {id: a, set: 1}')
  expect(problems.map((problem) => problem.split(': ', 1)[0])).toEqual(
    ['2:12', '4:21', '4:28', '5:8'].map((place) => `w.yaml:${place}`),
  )
})

const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('')
const nested = (depth: number, inner = '') => `${'['.repeat(depth)}${inner}${']'.repeat(depth)}`

test.each([
  ['is empty', '# nothing'],
  ['is over 1 MiB', `name: ${'中'.repeat(400_000)}`],
  ['40 levels deep', `a: ${nested(45)}`],
  ['40 levels deep', `a: ${nested(20_000)}`],
  ['40 levels deep', `a: &a ${nested(30)}\nb: ${nested(30, '*a')}`],
  ['aliases expand', `a0: &a0 [1]\n${times(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`],
  ['aliases expand', times(101, (n) => `a${n}: [&a${n} 1, *a${n}]\n`)],
])('a file that %s is refused (%#)', (message, text) => {
  expect(problemsOf(text)).toEqual([expect.stringContaining(message)])
})

test('a BOM and CRLF line ends change nothing', () => {
  const text = 'name: w\nsteps:\n- run: |\n    echo a \\\n      b\n    ls\n'
  expect(parseWorkflow(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'w.yaml').file).toEqual(parseWorkflow(text, 'w').file)
  expect(problemsOf('\uFEFFname: 1\nsteps: [{set: 1}]')).toEqual([expect.stringContaining('w.yaml:1:7:')])
})

test("only a step's env keeps its numbers as written", () => {
  const file = parse('inputs: {env: {minLength: 1}}\nsteps:\n- {run: ls, env: {V: 1.10, N: 007}}\n- set: {env: {n: 1}}')
  expect(file.inputs).toEqual({ env: { minLength: 1 } })
  expect(file.steps).toEqual([{ run: 'ls', env: { V: '1.10', N: '007' } }, { set: { env: { n: 1 } } }])
})

test('comments, anchors and merge keys are ordinary YAML', () => {
  expect(parse('steps:\n- &a\n  run: ls # list\n  retry: 1\n- {<<: *a, run: pwd}').steps).toEqual([
    { run: 'ls', retry: 1 },
    { run: 'pwd', retry: 1 },
  ])
})

test('a step waits for the one above, or its needs, and for what it refers to', () => {
  const { steps } = planOf(
    parse(`steps:
- {id: a, tool: read}
- {id: b, run: ls, needs: []}
- {id: c, needs: [], effect: idempotent, steps: [{run: 'ls \${{ steps.a }}'}]}
- {agent: {prompt: '\${{ steps.b }}'}}`),
  )
  expect(steps.map(({ id, waitsFor, effect, children }) => [id, waitsFor, children[0]?.effect ?? effect])).toEqual([
    ['a', [], 'read'],
    ['b', [], 'write'],
    ['c', ['a'], 'idempotent'],
    ['agent_4', ['c', 'b'], 'read'],
  ])
})

test('a call to another workflow is checked against its inputs', () => {
  const callee = parse(`inputs: {tag: {}, n: {type: integer}, late: {type: integer}}\n${LOG}`)
  const findings = checkCall({ workflow: 'w', with: { tags: 1, n: 'a', late: '${{ 1 }}' } }, [], callee)
  expect([...findings].map(({ message }) => message)).toEqual([
    '"w" has no input "tags". Did you mean "tag"?',
    expect.stringContaining('must be a whole number'),
    '"w" needs the input "tag". Give it under "with".',
  ])
})

test('a cycle through 10,000 steps is found, and told briefly', { timeout: 60_000 }, () => {
  const chain = times(10_000, (n) => `- {id: s${n}, set: 1}\n`)
  expect(problemsOf(`name: w\nsteps:\n- {id: a, set: 1, needs: [s9999]}\n${chain}`)).toEqual([
    expect.stringContaining('a → s9999 → s9998 → s9997 → s9996 → s9995 → … → s3 → s2 → s1 → s0 → a.'),
  ])
})

test('a number that YAML would shorten stays as typed in a variable, and is refused in an edit', () => {
  const parse = (step: string) => parseWorkflow(`name: w\nsteps:\n  - ${step}`, 'w.yaml').file.steps[0]
  expect(parse('{ run: ls, env: { A: 1.10, B: 007, C: 2 } }')?.env).toEqual({ A: '1.10', B: '007', C: '2' })
  expect(() => parse('{ change: a.yaml, edits: [{ set: v, value: 1.10 }] }')).toThrow('reads 1.10 as the number 1.1')
})
