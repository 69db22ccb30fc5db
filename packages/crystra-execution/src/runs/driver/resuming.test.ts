import { done, failed, inTurn, steps } from '@crystra/workflow/engine/testing'
import { describe, expect, test } from 'vitest'
import { Bench } from '../testing.ts'

const LOOK = '{ id: look, tool: read }'
const guard = (value: string): string => `{ id: guard, require: '${value} == "fresh"', message: Stale. }`
const GUARD = guard('steps.look')
const SAVE = '{ id: save, tool: write }'
const stale = inTurn(done('stale'), done('fresh'))
const CHILD = `inputs: { v: {} }\n${steps(guard('inputs.v'))}`
const READER = `${steps('{ id: setup, tool: write }', LOOK)}outputs: { v: "\${{ steps.look }}" }`

describe('a guard that failed on a stale read names the step, and retrying that goes on', () => {
  const cases: Record<string, { main: string[]; source: string; again: string[] }> = {
    'a later read runs again, and an earlier or independent write does not': {
      main: ['{ id: a, tool: write }', '{ id: b, tool: write, needs: [] }', LOOK, '{ id: c, tool: read }', GUARD],
      source: 'look',
      again: ['look', 'c'],
    },
    'through a set step': {
      main: [LOOK, '{ id: v, set: "${{ steps.look }}" }', guard('steps.v')],
      source: 'look',
      again: ['look'],
    },
    'through a condition': {
      main: [LOOK, `{ id: g, if: 'steps.look != "fresh"', steps: [{ fail: Stale. }] }`],
      source: 'look',
      again: ['look'],
    },
    'in a group': {
      main: [`{ id: g, steps: [{ id: w, tool: write }, ${LOOK}] }`, guard('steps.g.look')],
      source: 'g.look',
      again: ['g.look'],
    },
    'in one item of a loop': {
      main: [
        `{ id: each, foreach: [1, 2], steps: [${LOOK}, ${guard('(index == 0 ? "fresh" : steps.look)')}, ${SAVE}] }`,
      ],
      source: 'each[1].look',
      again: ['each[1].look', 'each[1].save'],
    },
    'in a round': {
      main: [
        `{ id: poll, until: index == 1, max: 2, steps: [${LOOK}, ${guard('(index == 0 ? "fresh" : steps.look)')}] }`,
      ],
      source: 'poll[1].look',
      again: ['poll[1].look'],
    },
    'in the caller of the guard': {
      main: [LOOK, '{ id: call, workflow: child, with: { v: "${{ steps.look }}" } }'],
      source: 'look',
      again: ['look'],
    },
    'in a called workflow': {
      main: ['{ id: call, workflow: reader }', guard('steps.call.v')],
      source: 'call.look',
      again: ['call.look'],
    },
  }
  test.each(Object.entries(cases))('%s', async (_, { main, source, again }) => {
    const bench = new Bench({ main: steps(...main, SAVE), child: CHILD, reader: READER }, { [source]: stale })
    const { id, readAgain } = await bench.start()
    expect(readAgain).toEqual([source])
    await expect(bench.resume(id)).rejects.toThrow(new RegExp(`--retry '?${source.replace('[', '\\[')}[^]*rerun ${id}`))
    bench.calls.length = 0
    bench.behaviours[source] = done('fresh')
    const report = await bench.resume(id, { retry: [source] }, bench.anotherProcess())
    expect(bench.ran).toEqual([...again, 'save'])
    expect(report.steps.filter(({ status }) => status !== 'succeeded' && status !== 'skipped')).toEqual([])
  })
})

describe('a command with no effect', () => {
  const CAT = '{ id: look, run: cat state.txt }'

  test('runs again when a guard rests on it and the person names it, but is not offered as a read', async () => {
    const bench = new Bench({ main: steps(CAT, GUARD, SAVE) }, { look: stale })
    const before = await bench.start()
    expect(before).toMatchObject({ readAgain: [], readAgainIfSafe: ['look'] })
    await expect(bench.resume(before.id)).rejects.toThrow(/If that is safe to run again: .* --retry look/)
    const after = await bench.resume(before.id, { retry: ['look'] }, bench.anotherProcess())
    expect(after.status).toBe('succeeded')
    expect(bench.ran).toEqual(['look', 'look', 'save'])
  })

  test.each([
    ['is a declared write', steps('{ id: look, run: deploy, effect: write }', GUARD), 'look'],
    ['is named only by its group', steps(`{ id: g, steps: [${CAT}] }`, guard('steps.g.look')), 'g'],
    ['gave the guard nothing', steps('{ id: send, run: mail }', LOOK, GUARD), 'send'],
    ['follows the named one', steps(CAT, '{ id: send, run: mail }', GUARD), 'look'],
  ])('does not run again when it %s', async (_, main, step) => {
    const bench = new Bench({ main }, { '*': done('stale') })
    const { id } = await bench.start()
    await expect(bench.resume(id, { retry: [step] })).rejects.toThrow('would repeat the write')
  })
})

test('an optional step that failed runs again, and cannot be skipped', async () => {
  const main =
    steps('{ id: look, tool: read, optional: true }', SAVE) + 'reply: "${{ steps.look }} ${{ errors.look == null }}"'
  const bench = new Bench({ main }, { look: inTurn(failed(), done('fresh')), save: inTurn(failed(), done(1)) })
  const { id } = await bench.start()
  await expect(bench.resume(id, { skip: ['look'] })).rejects.toThrow('There is nothing to skip')
  expect(await bench.resume(id, { retry: ['look'] })).toMatchObject({ reply: 'fresh true' })
})

test('a gate that was answered on the stale value is asked again', async () => {
  const gate = '{ id: ask, gate: { prompt: "Is ${{ steps.look }} right?" } }'
  const bench = new Bench({ main: steps(LOOK, gate, GUARD, SAVE) }, { look: stale })
  const { id } = await bench.start()
  await bench.decide(id)
  const waiting = await bench.resume(id, { retry: ['look'] })
  expect(waiting.waitingFor).toMatchObject([{ prompt: 'Is fresh right?' }])
  expect(await bench.decide(id)).toMatchObject({ status: 'succeeded' })
})

test('a run that waits can read again, and its question is then about the new value', async () => {
  const bench = new Bench({ main: steps(LOOK, '{ gate: { prompt: "${{ steps.look }}?" } }') }, { look: stale })
  const { id } = await bench.start()
  expect((await bench.resume(id, { retry: ['look'] })).waitingFor).toMatchObject([{ prompt: 'fresh?' }])
})

test.each([
  ['a write that came after it', steps(LOOK, SAVE, GUARD), 'look', 'would repeat the write "save"'],
  ['a write that succeeded', steps(SAVE, LOOK, GUARD), 'save', 'would repeat the write "save"'],
  ['a clean-up that wrote', `${steps(LOOK, GUARD)}finally: [${SAVE}]`, 'look', 'would repeat the write "save"'],
  ['a write that was cleaned up', `${steps(SAVE, LOOK, GUARD)}finally: [{ set: 1 }]`, 'look', 'the write "save"'],
  ['the guard itself', steps(LOOK, GUARD), 'guard', /reads nothing itself[^]*--retry look/],
  [
    'a step that the guard does not use',
    steps(LOOK, GUARD, '{ id: x, needs: [], steps: [{ steps: [{ steps: [{ tool: read }] }] }] }'),
    'x',
    'would end before',
  ],
  ['a step that did not run', steps(LOOK, GUARD, SAVE), 'save', 'has not run a step "save"'],
  ['a misspelt step', steps(LOOK, GUARD), 'lok', 'Did you mean "look"'],
  ['an atomic run', `atomic: true\n${steps(LOOK, GUARD)}`, 'look', 'were put back'],
])('a retry is refused for %s', async (_, main, step, message) => {
  const bench = new Bench({ main }, { look: stale })
  const before = await bench.start()
  await expect(bench.resume(before.id, { retry: [step] })).rejects.toThrow(message)
  expect(bench.crystra.report(bench.crystra.run(before.id))).toEqual(before)
})

test.each([
  ['an optional write that failed', 'optional: true', failed()],
  ['a write in doubt', 'timeout: 1h', failed('cut', { uncertain: true })],
])('%s takes a choice of its own', async (_, key, outcome) => {
  for (const choice of [{ retry: ['look', 'save'] }, { retry: ['look'], skip: ['save'] }]) {
    const main = steps(LOOK, `{ id: save, tool: write, ${key} }`, GUARD)
    const bench = new Bench({ main }, { look: stale, save: inTurn(outcome, done(1)) })
    const { id } = await bench.start()
    await expect(bench.resume(id, { retry: ['look'] })).rejects.toThrow('Retry or skip that step as well')
    expect(await bench.resume(id, choice)).toMatchObject({ status: 'succeeded' })
    expect(bench.ran).toEqual(['look', 'save', ...choice.retry])
  }
})

test('a skip counts as a choice only where it is one', async () => {
  const bench = new Bench({ main: steps(LOOK, GUARD) }, { look: stale })
  const { id } = await bench.start()
  await expect(bench.resume(id, { retry: ['look'], skip: ['guard'] })).rejects.toThrow('"guard" cannot be skipped')
})

test('a retry that meets a lock is taken up by the next resume', async () => {
  const main = `lock: one\n${steps('{ id: look, tool: read, optional: true }', SAVE)}reply: \${{ steps.look }}`
  const holder = `lock: one\n${steps('gate: { prompt: Go }')}`
  const bench = new Bench({ main, holder }, { look: inTurn(failed(), done('fresh')), save: inTurn(failed(), done(1)) })
  const { id } = await bench.start()
  const other = await bench.start('holder')
  expect(await bench.resume(id, { retry: ['look'] })).toMatchObject({ waitingFor: [{ kind: 'lock' }] })
  await bench.decide(other.id)
  expect(await bench.resume(id)).toMatchObject({ reply: 'fresh' })
})
