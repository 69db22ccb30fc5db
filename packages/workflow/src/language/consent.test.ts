import { expect, test } from 'vitest'
import { bundleOf } from './bundle.ts'
import { type Consent, consentTo } from './consent.ts'
import { createMatcher } from './match/index.ts'
import type { StepFile, WorkflowFile } from './schema.ts'

const NOW = { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' }
const DELETE: StepFile = { run: 'rm -r -- ${{ inputs.x }}' }

/** A message that nothing claims goes to the agent too. */
async function consent(phrase: string, message: string, step = DELETE, schema = {}): Promise<Consent> {
  const inputs = { x: { type: 'string', default: '', ...schema } }
  const [claim] = await createMatcher([{ phrases: [phrase], inputs }])(message, NOW)
  const file = { name: 'w', inputs, steps: [step] } as WorkflowFile
  return claim ? consentTo(bundleOf(file), claim) : 'leave to the agent'
}

test.each(
  `data?|data？|data ?|data?!|data?...|data⁉|data❓|"data"?|data? thanks|data please?|data or not|data, right|what|which one
  it|It.|ｉｔ|that|them|this one|that folder|the same|the last one|everything|all of them|the rest|它|这个|那个文件|刚才那个|全部`.split(
    /\||\n */,
  ),
)('"delete %s" is left to the agent', async (rest) => {
  for (const phrase of ['delete {x}', 'delete {x...}']) {
    expect(await consent(phrase, `delete ${rest}`)).toBe('leave to the agent')
  }
})

test.each([
  ['删除{x}', '删除data？'],
  ['删除{x...}', '删除日志吗'],
  ['删除{x}', '删除日志么'],
  ['删除{x}', '删除日志没'],
  ['删除{x}', '删除哪个'],
  ['删除{x}', '删除它们'],
  ['删除{x}', '删除上一个'],
  ['{x...}删掉', '日志要不要删掉'],
  ['{x...} can go', 'are you sure data can go'],
  ['delete the {x} folder', 'delete the same folder'],
  ['delete {x}', 'DELETE IT'],
  ['deploy', 'deploy?'],
  ['delete {x}', 'can you delete it'],
  ['can you delete {x}', 'can you delete it?'],
])('with "%s", "%s" is left to the agent', async (phrase, message) => {
  expect(await consent(phrase, message)).toBe('leave to the agent')
})

test.each<[string, string, Consent]>([
  ['delete {x}', 'Delete data!', 'run'],
  ['delete {x}', 'delete "it"', 'run'],
  ['delete {x}', 'delete IT', 'run'],
  ['delete {x}', 'delete items', 'run'],
  ['delete {x...}', 'delete "why not?"', 'run'],
  ['delete {x}', 'delete a?b=1', 'run'],
  ['删除{x}', '请删除「那个」', 'run'],
  ['ship it', 'ship it', 'run'],
  ['delete {x}', 'please delete data', 'run'],
  ['delete {x}', 'can you delete data', 'confirm'],
  ['delete {x}', 'Please, could you delete data. Thanks', 'confirm'],
  ['can you delete {x}', 'Can you delete data?', 'run'],
  ['能不能删除{x}', '能不能删除data？', 'run'],
  ['delete {x}?', 'delete data', 'run'],
  ['delete {x}', 'can you delete data?', 'confirm'],
  ['delete {x}?', 'delete data?', 'confirm'],
  ['should I delete {x}', 'should I delete data', 'confirm'],
  ['delete {x...}', 'delete data and logs', 'confirm'],
])('with "%s", "%s" gives: %s', async (phrase, message, expected) => {
  expect(await consent(phrase, message)).toBe(expected)
})

test('reads go on, whether they are declared or proven', async () => {
  for (const step of [{ run: 'ls ${{ inputs.x }} | wc -l' }, { run: './count', effect: 'read' } as const]) {
    for (const message of ['count data?', 'count it']) expect(await consent('count {x}', message, step)).toBe('run')
  }
})

test('a script answers the question that its own phrase asks, and no other', async () => {
  const step = { run: 'python3 report.py 2>/dev/null' }
  expect(await consent('how many {x} are there', 'How many users are there?', step)).toBe('run')
  expect(await consent('report {x}', 'report users?', step)).toBe('leave to the agent')
})

test('a word that the schema spells out is a value', async () => {
  for (const schema of [{ enum: ['all', 'api'] }, { pattern: '^(all|v\\d+)$' }]) {
    expect(await consent('delete {x}', 'delete all', DELETE, schema)).toBe('run')
  }
  expect(await consent('delete {x}', 'delete all', DELETE, { pattern: '^\\w+$' })).toBe('leave to the agent')
})
