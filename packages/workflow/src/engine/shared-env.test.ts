import { expect, test } from 'vitest'
import { workflowIn } from '../language/bundle.ts'
import { reachesWrite } from '../language/taint.ts'
import { specOf, steps, TestRun } from './testing.ts'

const TOP = 'inputs: { v: { type: string } }\nenv: { V: "${{ inputs.v }}", N: 1.10 }\n'

test("each command of a file gets its env, a step's own wins, and a called workflow gets none", async () => {
  const main = steps('{ id: a, run: x }', '{ id: g, steps: [{ id: b, run: x, env: { N: 2 } }] }', '{ workflow: child }')
  const run = new TestRun(specOf(`${TOP}${main}finally: [{ run: x }]`, { child: steps('run: x') }, { v: '$(v)' }))
  await run.go()
  const shared = { V: '$(v)', N: '1.10' }
  expect(run.calls.map(({ request }) => request.kind === 'run' && request.env)).toEqual([
    shared,
    { V: '$(v)', N: '2' },
    {},
    shared,
  ])
})

test("a value in the file's env is guarded as one in a step's is", async () => {
  const spec = specOf(TOP + steps('run: rm "$V"'), {}, { v: '-rf' })
  const own = specOf(
    `inputs: { v: {} }\n${steps(`{ run: 'rm "$V"', env: { V: "\${{ inputs.v }}" } }`)}`,
    {},
    { v: '-rf' },
  )
  const stop = await new TestRun(spec).go()
  expect(stop).toMatchObject({ status: 'failed' })
  expect(stop).toEqual(await new TestRun(own).go())
  expect(reachesWrite(workflowIn(spec.bundle), ['v'])).toBe(true)
})

test.each([
  ['env: { A: "${{ steps.a.stdout }}" }\nsteps: [{ id: a, run: x }]', /^main:2:\d+: .*before any step has run[^\n]*$/],
  ['env: { A: "${{ inputs.no }}" }\nsteps: [{ run: x }, { run: y }]', /^main:2:\d+: There is no input "no"[^\n]*$/],
  ['env: { A-B: 1 }\nsteps: [{ run: x }]', /A-B/],
  ['env: { A: 1 }\nsteps: [{ tool: x }]', /"env" does nothing here/],
  ['steps: [{ run: x, delay: 1s }]', /"delay" needs "until"/],
  ['steps: [{ run: x, name: "${{ run.id }}" }]', /one line of plain text/],
  ['steps: [{ run: x, name: "a\\nb" }]', /one line of plain text/],
])('%j is refused', (text, message) => {
  expect(() => specOf(text)).toThrow(message)
})
