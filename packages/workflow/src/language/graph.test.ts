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
  subgraph step_each["each · For each of [1]"]
    step_each__ask{{"ask<br/>gate: Go?"}}
  end
  step_end --> step_each
  step_each -.->|"Next item"| step_each
  subgraph step_apart["apart · workflow: other"]
    step_apart__poll["poll<br/>run: x"]
    step_apart__poll -.->|"Repeats until a #124;#124; b, at most 3 rounds"| step_apart__poll
  end
  subgraph step_finally["finally · Runs last, whatever the outcome"]
    step_tidy["tidy<br/>tool: bash<br/>Only if true"]
  end
  step_each --> step_finally
  step_apart --> step_finally`)
})
