import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { steps } from '@crystra/workflow/engine/testing'
import { expect, test } from 'vitest'
import { Desk } from '../testing.ts'

const RELEASE = `inputs:
  tag: { enum: ["a b", "$(touch x)", "it's", "k:v", "two\\nlines"] }
  dry: { type: boolean, default: false }
${steps('{ id: each, foreach: [1], tool: read }', '{ id: ask, gate: { prompt: Go, inputs: { why: {} } } }')}`

async function complete(desk: Desk, line: string): Promise<string[]> {
  const { text } = await desk.type('__complete', 'fish', ...line.split(' '))
  return text.split('\n').flatMap((row) => row.split('\t')[0] || [])
}

test('verbs, flags, workflows, inputs, runs and steps are completed', async () => {
  const desk = new Desk({ release: RELEASE, other: 'steps: [{ set: 1 }]', broken: '[' })
  const { id } = await desk.json('run', 'release', 'a b')
  const ended = await desk.json('run', 'other')
  const expected: Record<string, string[]> = {
    res: ['resume'],
    ta: ['task'],
    'task c': ['confirm'],
    'run ': ['broken', 'other', 'release'],
    'run --profile web r': ['release'],
    'run release --dr': ['--dry-run'],
    'run release -i ': ['tag=', 'dry='],
    'run release --input=dry=t': ['--input=dry=true'],
    'run release ': ['a b', '$(touch x)', "it's", 'k:v'],
    'run release k:v ': ['true', 'false'],
    'run release -- -': [],
    'run broken -i ': [],
    'status ': [ended.id, id],
    'approve ': [id],
    [`approve ${id} --step `]: ['ask'],
    [`approve ${id} -i `]: ['why='],
    [`rerun ${id} -i d`]: ['dry='],
    [`resume ${id} --retry e`]: ['each[0]', 'each'],
    'new --from pul': ['pull-request'],
    'completion z': ['zsh'],
  }
  for (const [line, values] of Object.entries(expected)) expect(await complete(desk, line), line).toEqual(values)
})

test.each([
  ['crystra run rel', 'rel', 'release '],
  ['crystra run release -i ta', 'ta', 'tag='],
  ['crystra run release -i tag=a', 'a', 'a\\ b '],
  ['crystra run release a\\ ', 'a\\ ', 'a\\ b '],
  ['crystra run "release" k:', '', 'v '],
  ['crystra run release \\$', '\\$', '\\$\\(touch\\ x\\) '],
  ['crystra run release "$', '$', '\\$(touch x)'],
  ["crystra run release 'i", 'i', "it'\\''s"],
])('bash gets text to insert as it is for: %s', async (line, replaced, text) => {
  expect((await new Desk({ release: RELEASE }).type('__complete', 'bash', line, replaced)).text).toBe(text)
})

test('the bash script evaluates nothing that it is given', async () => {
  const desk = new Desk()
  desk.write('crystra', `#!/bin/sh\nprintf '%s\\n' '$(touch x) *' "$3"\n`)
  chmodSync(join(desk.root, 'crystra'), 0o755)
  const script = `${(await desk.type('completion', 'bash')).text}
    COMP_LINE='crystra run $(touch x) more' COMP_POINT=22; _crystra crystra '' run; printf '%s\\n' "\${COMPREPLY[@]}"`
  const env = { PATH: `${desk.root}:${process.env.PATH}` }
  const { stdout } = spawnSync('bash', ['-c', script], { cwd: desk.root, env, encoding: 'utf8' })
  expect([stdout, existsSync(join(desk.root, 'x'))]).toEqual(['$(touch x) *\ncrystra run $(touch x)\n', false])
})
