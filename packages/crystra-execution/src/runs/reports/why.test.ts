import type { Outcome } from '@crystra/workflow/engine/protocol'
import { describe, expect, test } from 'vitest'
import { Bench } from '../testing.ts'
import type { LastCall } from './misses.ts'
import type { RunReport } from './report.ts'
import { shownStatusOfRun, shownStatusOfStep } from './shown-status.ts'

const DONE: Outcome = { kind: 'done', value: { sure: false, exitCode: 0 } }
const failure = (message: string, more: Partial<LastCall> = {}) => ({ ...more, kind: 'failed', message }) as Outcome

/** Runs the workflow from chat, with this outcome for each of its calls. */
function run(text: string, outcome: Outcome = DONE, canHandBack = true): Promise<RunReport> {
  const bench = new Bench({ main: text, inner: 'steps: [{ fail: It is taken. }]' })
  const host = { ...bench.host, canHandBack, executor: () => async () => outcome }
  return bench.crystra.perform({ ...bench.job(), origin: 'message' }, host)
}
const learned = (step: string): string => `fallback: agent\nsteps: [${step}]`
const statuses = ({ steps }: RunReport): string[] => steps.map(shownStatusOfStep)

describe('a hand-back', () => {
  test.each<[string, Outcome, string | RegExp]>([
    ['{ fail: It is taken. }', DONE, 'It is taken.'],
    ["{ require: 'false', message: It is taken. }", DONE, 'It is taken.'],
    ['{ foreach: [1], steps: [{ fail: It is taken. }] }', DONE, 'It is taken.'],
    ['{ workflow: inner }', DONE, 'It is taken.'],
    [
      '{ change: a, edits: [{ create: x }] }',
      failure('a is there already.', { hadNoEffect: true }),
      'a is there already.',
    ],
    [
      '{ tool: read, with: { file_path: a } }',
      failure('a was not found.', { code: 'FS_NOT_FOUND' }),
      'a was not found.',
    ],
    [
      '{ tool: edit }',
      failure('old_string was not found in "a"', { code: 'FS_EDIT_NOT_FOUND' }),
      /^a does not have the text/,
    ],
    ["{ set: '${{ only([1, 2]) }}' }", DONE, /^The workflow could not work out a value from what it found\.\n[^[]*$/],
    [
      '{ agent: { prompt: Sure?, output: { type: object } }, expect: result.sure }',
      DONE,
      /^The model was asked, and its answer/,
    ],
    [
      '{ run: git status, effect: read, expect: result.exitCode == 1 }',
      DONE,
      '"git status" gave another result than the workflow expects.',
    ],
    ['{ run: test -f a, effect: read }', failure('The command exited with code 1.'), '"test -f a" exited with code 1.'],
  ])('after %s is a miss, in words', async (step, outcome, text) => {
    const report = await run(learned(step), outcome)

    expect(report).toMatchObject({ status: 'handed-back', why: { isMiss: true } })
    expect(report.why?.text).toEqual(typeof text === 'string' ? text : expect.stringMatching(text))
    expect(statuses(report)).toContain('not met')
    expect(statuses(report)).not.toContain('failed')
  })

  test.each<[string, Outcome, string]>([
    [
      '{ run: git push }',
      failure('The command exited with code 1.\nrejected'),
      '"git push" exited with code 1.\nrejected',
    ],
    [
      '{ change: a, edits: [{ create: x }] }',
      failure('No room.', { hadNoEffect: true, code: 'FS_IO_ERROR' }),
      'No room.',
    ],
    ['{ tool: find_user, effect: read }', failure('Server down.'), '"find_user" did not succeed.\nServer down.'],
    ['{ agent: { prompt: Hi } }', failure('The model call failed.'), 'The model call failed.'],
  ])('after %s is a real failure, in words', async (step, outcome, text) => {
    const report = await run(learned(step), outcome)

    expect(report.why).toMatchObject({ text, isMiss: false })
    expect(statuses(report)).toEqual(['failed'])
  })
})

test('an optional step that finds nothing is passed over', async () => {
  const report = await run(learned('{ tool: read, with: { file_path: a }, optional: true }'), failure('Not found.'))
  expect([report.status, report.why, ...statuses(report)]).toEqual(['succeeded', null, 'passed over'])
})

test('with no agent to take over, a miss has stopped, and scripts still see a failure', async () => {
  const report = await run(learned('{ fail: It is taken. }'), DONE, false)
  expect([shownStatusOfRun(report), report.status, report.steps[0]?.status]).toEqual(['stopped', 'failed', 'failed'])
})

test('a workflow that cannot hand back fails, and its author is told the step and the expression', async () => {
  const report = await run("steps: [{ id: pick, set: '${{ only([1, 2]) }}' }]")
  expect(report.why).toMatchObject({ isMiss: false, text: expect.stringMatching(/^Step "pick" failed: In "only/) })
  expect((await run('steps: [{ fail: The build is red. }]')).why).toEqual({ isMiss: false, text: 'The build is red.' })
})
