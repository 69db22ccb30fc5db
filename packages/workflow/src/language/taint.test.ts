import { expect, test } from 'vitest'
import type { StepFile } from './schema.ts'
import { reachesWrite } from './taint.ts'

const TITLE = '${{ inputs.title }}'
const write = (source: string): StepFile => ({ tool: 'write', with: { content: `\${{ ${source} }}` } })
const search: StepFile = { id: 'a', tool: 'grep', with: { pattern: TITLE } }

test.each<[string, boolean, StepFile[]]>([
  ['directly', true, [write('inputs.title')]],
  ['among all inputs', true, [write('toJson(inputs)')]],
  ['through a set', true, [{ id: 'a', set: TITLE }, write('steps.a')]],
  ['through a command that reads', true, [{ id: 'a', run: `echo ${TITLE}`, effect: 'read' }, write('steps.a')]],
  ['through the bash tool', true, [{ ...search, tool: 'bash', effect: 'read' }, write('steps.a')]],
  ['through a group', true, [{ id: 'g', steps: [{ set: TITLE }] }, write('steps.g')]],
  ['through an item', true, [{ foreach: [TITLE], steps: [write('item')] }]],
  ['through the last round', true, [{ until: 'true', max: 2, steps: [write('previous'), { set: TITLE }] }]],
  ['through an error', true, [{ ...search, optional: true }, write('errors.a')]],
  ['into another workflow', true, [{ workflow: 'other', with: { title: TITLE } }]],
  ['as the result of a search', false, [search, write('steps.a')]],
  ['when another input is written', false, [{ set: TITLE }, write('inputs.other')]],
])('text reaches a write %s: %s', (_, expected, steps) => {
  expect(reachesWrite({ name: 'w', steps }, ['title'])).toBe(expected)
})
