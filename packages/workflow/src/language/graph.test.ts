import { expect, test } from 'vitest'
import { toMermaid } from './graph.ts'

test('steps, groups, order and clean-up become a flowchart with escaped labels', () => {
  const chart = toMermaid({
    name: 'w',
    steps: [
      { id: 'end', run: 'echo "a" > b\nls' },
      { id: 'each', foreach: [1], steps: [{ id: 'ask', gate: { prompt: 'Go?' } }] },
      { id: 'apart', needs: [], workflow: 'other' },
    ],
    finally: [{ id: 'tidy', tool: 'bash', if: 'true' }],
  })
  expect(chart).toBe(`flowchart TD
  step_end["end<br/>run: echo #34;a#34; #62; b"]
  subgraph step_each["each<br/>foreach [1]"]
    step_each__ask{{"ask<br/>gate"}}
  end
  step_apart[["apart<br/>workflow: other"]]
  step_end --> step_each
  subgraph finally["finally"]
    finally_tidy["tidy<br/>tool: bash<br/>if true"]
  end`)
})
