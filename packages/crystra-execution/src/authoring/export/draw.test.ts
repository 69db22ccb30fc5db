import { diagramOf } from '@crystra/workflow/language/diagram'
import { expect, test } from 'vitest'
import { drawingFault } from '../exploration/drawing.ts'
import { drawingOf, mapOf } from './draw.ts'

const diagram = diagramOf({
  name: 'w',
  steps: [{ id: 'poll', run: 'curl', if: 'inputs.wait', until: 'result.stdout == "up"', max: 3 }],
  finally: [{ id: 'tidy', run: 'rm a' }],
})

test('a reader accepts the drawing of a workflow that has a `finally`', () => {
  expect(drawingFault(drawingOf(diagram))).toBeUndefined()
})

test("a map says a step's conditions in words, for a reader that does not know steps", () => {
  expect(mapOf('w', diagram).nodes[0].description).toBe(
    'run · curl\nOnly if inputs.wait\nRepeats until result.stdout == "up", at most 3 rounds',
  )
})
