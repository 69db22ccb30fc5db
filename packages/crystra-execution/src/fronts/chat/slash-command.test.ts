import { steps } from '@crystra/workflow/engine/testing'
import { expect, test, vi } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { runSlashCommand } from './slash-command.ts'

function chat() {
  const bench = new Bench({ main: steps('{ id: a, tool: t }') })
  const beginTurn = vi.fn((_summary, job) => bench.crystra.perform(job, bench.host))
  const session = { crystra: bench.crystra, profile: 'web', workspace: bench.root, isBusy: () => false, beginTurn }
  return { beginTurn, type: (line: string) => runSlashCommand(line, session) }
}

test('a run is left to its turn, unless its JSON is wanted', async () => {
  const { beginTurn, type } = chat()
  expect(await type(' run main ')).toEqual({ kind: 'success', text: 'Running main.' })
  expect(beginTurn).toHaveBeenCalledWith('/crystra run main', expect.objectContaining({ verb: 'start' }), 'main')
  await beginTurn.mock.results[0].value
  expect(JSON.parse((await type('run main --json')).text)).toMatchObject({ status: 'succeeded' })
})

test.each([
  ['run "main', 'A quote is never closed.'],
  ['run main --profile other', 'That needs the profile "other"'],
  ['doctor --profile other', 'To check another profile'],
  ['worker', 'in a terminal'],
])('%s is refused', async (line, why) => {
  const { beginTurn, type } = chat()
  expect(await type(line)).toEqual({ kind: 'error', text: expect.stringContaining(why) })
  expect(beginTurn).not.toHaveBeenCalled()
})
