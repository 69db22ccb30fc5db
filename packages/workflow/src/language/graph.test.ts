import { expect, test } from 'vitest'
import { toMermaid } from './graph.ts'

test('steps, groups, order and clean-up become a flowchart with escaped labels', () => {
  const chart = toMermaid(
    {
      name: 'w',
      steps: [
        { id: 'end', run: 'echo "a" > b\nls' },
        { id: 'each', foreach: [1], steps: [{ id: 'ask', gate: { prompt: 'Go?' } }] },
        { id: 'apart', needs: [], workflow: 'other' },
      ],
      finally: [{ id: 'tidy', tool: 'bash', if: 'true' }],
    },
    { other: { name: 'other', steps: [{ id: 'poll', run: 'x', until: 'a || b', max: 3 }] } },
  )
  expect(chart).toBe(`flowchart TD
  step_end["end<br/>run: echo #34;a#34; #62; b …"]
  subgraph step_each["each"]
    direction TB
    before_step_each[/"For each of [1]"/]
    step_each__ask{{"ask<br/>gate: Go?"}}
    before_step_each --> step_each__ask
    after_step_each[/"The item is done"/]
    step_each__ask --> after_step_each
    after_step_each -.->|"Next item"| before_step_each
  end
  step_end --> step_each
  subgraph step_apart["apart · workflow: other"]
    direction TB
    step_apart__poll["poll<br/>run: x<br/>Repeats until a #124;#124; b, at most 3 rounds"]
    step_apart__poll -.->|"Next round"| step_apart__poll
  end
  subgraph step_finally["finally"]
    direction TB
    before_step_finally[/"Runs last, whatever the outcome"/]
    step_tidy["tidy<br/>tool: bash<br/>Only if true"]
    before_step_finally --> step_tidy
  end
  step_each --> step_finally
  step_apart --> step_finally`)
})

test("a group's `until` is tested after all its branches, and leads back to before them", () => {
  const steps = [
    { id: 'a', run: 'x' },
    { id: 'b', run: 'x', needs: [] },
  ]
  const lines = toMermaid({ name: 'w', steps: [{ id: 'g', until: 'done', max: 2, steps }] }).split(/\n */)
  expect(lines.filter((line) => /before_|after_/.test(line))).toEqual([
    'before_step_g[/"Each round"/]',
    'before_step_g --> step_g__a',
    'before_step_g --> step_g__b',
    'after_step_g[/"Repeats until done, at most 2 rounds"/]',
    'step_g__a --> after_step_g',
    'step_g__b --> after_step_g',
    'after_step_g -.->|"Next round"| before_step_g',
  ])
})
