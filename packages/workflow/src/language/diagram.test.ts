import { expect, test } from 'vitest'
import { diagramOf, diagramWithSources } from './diagram.ts'
import { parseWorkflow } from './parse.ts'
import { inEnglish } from './step-notes.ts'

function diagramFrom(...texts) {
  const files = texts.map((text) => parseWorkflow(text, 'a.yaml').file)
  const byName = (values) => Object.fromEntries(files.map(({ name }, index) => [name, values[index]]))
  return diagramWithSources({ bundle: { main: files[0].name, workflows: byName(files) }, sources: byName(texts) })
}
const linesOf = ({ nodes }) => Object.fromEntries(nodes.map(({ id, source }) => [id, `${source.from}-${source.to}`]))

test('groups, calls and clean-up hold their steps, and links join siblings with no implied ones', () => {
  const { nodes, links } = diagramFrom(
    `name: a
steps:
  - { id: both, steps: [{ id: x, run: x }, { id: y, run: y, needs: [] }] }
  - { id: call, workflow: b }
  - { id: last, run: z, needs: [both, call] }
finally: [{ id: tidy, run: z }]`,
    'name: b\nsteps:\n  - { id: x, stop: Done. }',
  )
  expect(nodes.map(({ id, parent = '' }) => `${parent}/${id}`).join(' ')).toBe(
    '/both both/both.x both/both.y /call call/call.x /last /(finally) (finally)/tidy',
  )
  expect(links.map(({ from, to }) => `${from}>${to}`)).toEqual(['both>call', 'call>last', 'last>(finally)'])
  expect(nodes[4]).toMatchObject({ isFinal: true, source: { workflow: 'b', from: 3, to: 3 } })
})

test('each step says what it is about, and when and how often it runs', () => {
  const { nodes } = diagramFrom(`name: a
steps:
  - { id: page, file: a.md, retry: 2, timeout: 5s }
  - { require: steps.page.exists, message: No page. }
  - { change: a.md, edits: [{ insert: b }], if: false, optional: true }
  - { run: "one\\ntwo", foreach: '\${{ [1, 2] }}', concurrency: 2 }
  - { gate: { prompt: Go?, onReject: continue }, until: result.approved, max: 3, delay: 1s }`)
  expect(nodes.map(({ detail, notes }) => [detail, ...notes.map(inEnglish)])).toEqual([
    ['a.md', 'Up to 3 tries', 'Stopped after 5s'],
    ['', 'Requires steps.page.exists', 'Otherwise it stops: No page.'],
    ['a.md', 'Only if false', 'Optional: the run can go on without it'],
    ['one …', 'For each of [1, 2], 2 at a time'],
    ['Go?', 'The run goes on after a rejection', 'Repeats until result.approved, at most 3 rounds, 1s apart'],
  ])
})

test('a tool call says what it is about, and leaves out its other arguments', () => {
  const steps = [
    { tool: 'write', with: { content: 'x', file_path: 'a.md' } },
    { tool: 'grep', with: { path: 'src', pattern: 'TODO' } },
    { tool: 'login', with: { password: 'hunter2' } },
  ]
  expect(diagramOf({ name: 'a', steps }).nodes.map(({ detail }) => detail)).toEqual([
    'write a.md',
    'grep TODO src',
    'login',
  ])
})

test('a long condition is whole, and a long command is cut at its end, between characters', () => {
  const condition = Array.from({ length: 20 }, (_, index) => `inputs.n != ${index}`).join(' && ')
  const [{ detail, notes }] = diagramOf({ name: 'a', steps: [{ if: condition, run: '🙂'.repeat(100) }] }).nodes
  expect([detail, notes[0].values.code]).toEqual([`${'🙂'.repeat(79)}…`, condition])
})

const COMMENTED = `name: a
steps:
  # About the script.
  - id: script
    run: |
      echo one
      # The script's own last line.

  # About the group,
  # in two lines.
  -
    id: group
    steps:
      - id: inner # Beside it.
        run: x
        # Under it.
      # About the next.
      - { id: next,
          run: y }
  # About the last.
  - id: last
    run: z
# About the clean-up.
finally:
- id: tidy
  run: z`

test.each([COMMENTED, `\uFEFF${COMMENTED.replaceAll('\n', '\r\n')}\r\n`])('a step has its own comments, %#', (text) => {
  const diagram = diagramFrom(text)
  expect(linesOf(diagram)).toEqual({
    script: '3-7',
    group: '9-19',
    'group.inner': '14-16',
    'group.next': '17-19',
    last: '20-22',
    '(finally)': '25-26',
    tidy: '25-26',
  })
  expect(diagram.sources.a.slice(0, 26)).toEqual(COMMENTED.split('\n'))
})

test('steps that come through an alias or a merge key are shown where they are written', () => {
  const diagram = diagramFrom(`name: a
steps:
  - &group
    id: one
    steps: &list
      - &step { id: x, run: x }
  - { id: two, steps: *list }
  - { <<: *group, id: three }
  - *step`)
  expect(linesOf(diagram)).toMatchObject({ one: '3-6', two: '7-7', 'two.x': '6-6', 'three.x': '6-6', x: '6-6' })
})

test('calls that double at each level stay few', () => {
  const workflows = {}
  for (let level = 0; level < 40; level++)
    workflows[`w${level}`] = {
      name: `w${level}`,
      steps: [{ workflow: `w${level + 1}` }, { workflow: `w${level + 1}` }],
    }
  expect(diagramOf(workflows.w0, undefined, { workflows }).nodes).toHaveLength(302)
})
