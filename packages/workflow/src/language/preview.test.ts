import { expect, test } from 'vitest'
import { previewSteps } from './preview.ts'
import type { StepFile } from './schema.ts'

const preview = (...steps: StepFile[]) => previewSteps({ name: 'w', steps }, { inputs: { tag: "v'1", n: 2 } })

test('known values are filled in, and the rest stay as written', () => {
  expect(
    preview(
      { id: 'a', set: '${{ inputs.n + 1 }}' },
      { id: 'b', run: 'git log -n ${{ steps.a }} ${{ inputs.tag }} # ${{ inputs.tag }}', effect: 'read' },
      { id: 'c', tool: 'write', with: { n: '${{ inputs.n }}', text: '${{ steps.a }} ${{ has(steps.b.stdout) }}' } },
    ).map(({ effect, resolved }) => [effect, resolved]),
  ).toEqual([
    [undefined, { set: 3 }],
    ['read', { run: "git log -n '3' 'v'\\''1' # ${{ inputs.tag }}" }],
    ['write', { tool: 'write', with: { n: 2, text: '3 ${{ has(steps.b.stdout) }}' } }],
  ])
})

test('a known list is unrolled, and a false condition skips a step with those inside it', () => {
  const steps = preview({
    id: 'each',
    foreach: [1, 2],
    if: 'item == inputs.n',
    steps: [{ id: 'a', set: '${{ index }}' }],
  })
  expect(steps.map(({ id, status, resolved }) => [id, status, resolved.set])).toEqual([
    ['each[0]', 'skipped', undefined],
    ['each[1]', 'pending', undefined],
    ['each[1].a', 'pending', 1],
  ])
})

test.each<StepFile>([
  { until: 'true', max: 2, set: '${{ index }}' },
  { foreach: '${{ steps.later }}', set: '${{ index }}' },
])('an inner loop does not borrow the outer index: %j', (inner) => {
  expect(preview({ foreach: ['a'], steps: [inner] })[1]?.resolved.set).toBe('${{ index }}')
})

test('loops inside loops are not multiplied out', () => {
  const foreach = Array.from({ length: 10 }, (_, index) => index)
  expect(preview({ foreach, steps: [{ foreach, steps: [{ foreach, set: 1 }] }] })).toHaveLength(30)
})
