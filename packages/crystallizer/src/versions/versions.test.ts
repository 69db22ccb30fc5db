import { bundleOf } from '@crystra/workflow/language/bundle'
import { expect, test } from 'vitest'
import type { TraceCall } from '../evidence/trace.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import { readyWorkflow } from '../ready/catalog.ts'
import { replayTrace } from '../trial/replay/replay.ts'
import { withAppendsAsEdits } from './appends.ts'
import { withBranches } from './branch.ts'
import { diffOf, fileIfValid, withNamesOf, withPhrasesOf } from './text.ts'

const bundleFrom = (text: string) => bundleOf(fileIfValid(text)!)
const changedLines = (before: string, after: string): string[] =>
  diffOf('f', before, after)
    .split('\n')
    .slice(2)
    .filter((line) => /^[+-]/.test(line))

const OLD = `name: note
description: Start a note
match: ['note {word} under {topic}', 'jot {word} into {topic}']
inputs: { word: { type: string, format: word }, topic: { type: string, format: word } }
fallback: agent
steps:
  # The first line of a new note.
  - change: notes/\${{ inputs.topic }}.md
    edits: [{ create: '\${{ inputs.word }}' }]
reply: Noted.
`

function appended(word: string, topic: string, line = word): Turn {
  const path = `notes/${topic}.md`
  const calls: TraceCall[] = [
    { tool: 'read', args: { file_path: path }, result: { lines: [{ text: 'old' }], totalLines: 1 }, effect: 'read' },
    {
      tool: 'bash',
      args: { command: `echo ${line} >> ${path}` },
      result: { stdout: '', exitCode: 0 },
      effect: 'write',
    },
  ]
  const request = `note ${word} under ${topic}`
  return { id: request, origin: '', request, at: '2026-03-14T09:30:00Z', calls, modelCalls: null, tokens: null }
}

async function branched(turns: Turn[]) {
  const judge = (bundle = bundleFrom(OLD), own = turns) => Promise.all(own.map((turn) => replayTrace(bundle, turn)))
  const stopped = (await judge()).map(({ detail = '' }, at) => ({ turn: turns[at]!, detail }))
  return { judge, outcome: await withBranches(OLD, bundleFrom(OLD), stopped, { judge }) }
}

test('a draft that creates a file gets a branch for one that is there, and loses no line', async () => {
  const { judge, outcome } = await branched([appended('keys', 'api'), appended('fonts', 'web')])
  const text = outcome?.workflow ?? ''
  expect(changedLines(OLD, text).filter((line) => line.startsWith('-'))).toEqual([])
  expect(text).toContain('  # The first line of a new note.\n  - change:')
  expect(await judge(bundleFrom(text), [appended('logs', 'ops')])).toEqual([{ verdict: 'reproduced' }])
})

test.each([
  ['one turn', [appended('keys', 'api')]],
  ['two turns on one file', [appended('keys', 'api'), appended('rates', 'api')]],
  ['Chinese values', [appended('限制频率', '接口')]],
  ['two wordings', [appended('keys', 'api'), { ...appended('fonts', 'web'), request: 'jot fonts into web' }]],
])('a branch from %s does other values', async (_, turns) => {
  const { judge, outcome } = await branched(turns)
  expect(outcome).not.toHaveProperty('reason')
  expect(await judge(bundleFrom(outcome?.workflow ?? ''), [appended('logs', 'ops')])).toEqual([
    { verdict: 'reproduced' },
  ])
})

test.each([
  ['a short value', appended('k', 'api'), 'too short'],
  ['a value that is in the fixed path', appended('keys', 'notes'), 'too common'],
  ['a value that names the program', appended('echo', 'api'), 'too common'],
  ['equal values', appended('api', 'api'), 'too common'],
  ['text of its own', appended('keys', 'api', 'keys urgent'), 'wrote "urgent"'],
  ['a running number', appended('keys', 'api', '2. keys'), 'wrote "2"'],
  ['a file written over', appended('keys', 'api', 'keys > notes/api.md; echo'), 'replaced or removed'],
  ['a value left out', appended('keys', 'api', 'api'), 'did not write "keys"'],
])('one turn with %s is too few', async (_, turn, cause) => {
  expect((await branched([turn])).outcome).toMatchObject({ reason: expect.stringContaining(cause) })
})

test('a command that adds a line becomes an edit, unless it does more', () => {
  const path = 'notes/${{ slug(inputs.topic, "-") }}.md'
  expect(withAppendsAsEdits([{ id: 'echo', run: `echo "- \${{ inputs.word }}" >> ${path}` }])).toEqual([
    { change: path, edits: [{ insert: '- ${{ inputs.word }}' }] },
  ])
  const others = ['echo "$(date)" >> log', 'echo "a" >> log && ls', 'echo "a: 1" >> c.yaml'].map((run) => ({ run }))
  expect(withAppendsAsEdits(others)).toEqual(others)
})

test('a proposal takes the name, the names of the inputs, the phrases and the description', async () => {
  // Its inputs have the old names the other way round.
  const proposal = `name: note-2
match: ['note {topic} under {word}']
inputs: { topic: { type: string }, word: { type: string } }
steps: [{ run: 'echo \${{ inputs.topic }} >> notes/\${{ inputs.word }}.md' }]
`
  const { text, lost } = withPhrasesOf(await withNamesOf(proposal, bundleFrom(OLD), [appended('keys', 'api')]), OLD)
  expect(lost).toEqual([])
  expect(fileIfValid(text)).toMatchObject({
    name: 'note',
    description: 'Start a note',
    match: ['note {word} under {topic}', 'jot {word} into {topic}'],
    steps: [{ run: 'echo ${{ inputs.word }} >> notes/${{ inputs.topic }}.md' }],
  })
})

test('a phrase whose slot has no input any more is named', () => {
  const proposal = "name: note\nmatch: ['note it']\nsteps: [{ run: ls }]\n"
  expect(withPhrasesOf(proposal, OLD).lost).toEqual(['note {word} under {topic}', 'jot {word} into {topic}'])
})

test('where only a phrase is new, the diff shows little else', () => {
  const { textAs, match } = readyWorkflow('commit')
  const old = textAs('commit')
  const { text } = withPhrasesOf(textAs('commit', ['wrap this up', ...match]), old)
  expect(fileIfValid(text)?.match).toEqual([...match, 'wrap this up'])
  expect(changedLines(old, text).length).toBeLessThanOrEqual(3)
})
