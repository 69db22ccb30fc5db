import { expect, test } from 'vitest'
import { searchTurns } from '../../packages/crystallizer/src/search/from-memory.ts'
import type { Learner } from '../../packages/crystra-execution/src/learning/learner.ts'
import { revise } from '../../packages/crystra-execution/src/learning/revise.ts'
import { Bench } from '../../packages/crystra-execution/src/runs/testing.ts'
import { journalOf } from '../../packages/crystra-execution/src/store/open.ts'
import { Workshop } from './workshop.ts'

const OLD = `name: bump-version
match: ['bump the version to {version}']
inputs: { version: { type: string, format: word } }
atomic: true
steps:
  - run: sed -i s/=.*/=\${{ inputs.version }}/ app.ini
  - { id: other, file: docs.ini }
  - { require: '!steps.other.exists', message: Another file has the version. }
`

async function afterIdleHandBack() {
  const shop = new Workshop({ 'app.ini': 'version=1.4.0\n' })
  const bench = new Bench()
  const bump = (version: string) => shop.turn(`bump the version to ${version}`, [`sed -i s/=.*/=${version}/ *.ini`])
  await bump('1.5.0')
  shop.sh('cp app.ini docs.ini')
  await shop.turn('bump the version to 2.2.0', ['cat docs.ini'])

  async function learn(text: string) {
    for (const turn of shop.turns.slice(1)) turn.wasHandedBack = true
    bench.write('.crystra/workflows/bump-version.yaml', text)
    const { trial } = shop
    const learner: Learner = {
      crystra: bench.crystra,
      catalog: bench.catalog,
      warn: () => {},
      askModel: () => Promise.reject(new Error('No model is asked.')),
      mayRunUnconfined: () => Promise.resolve(false),
    }
    const { turns, outcome } = await revise(learner, bench.manifest('bump-version'), shop.turns, {
      trial,
      source: 'search',
      completed: [],
      propose: (turns) => searchTurns(turns, trial),
    })
    if (outcome.workflow !== null)
      journalOf(bench.crystra).lessons.save(bench.root, { name: outcome.name, behaviour: '' }, turns)
    return outcome
  }
  return { bump, learn }
}

test('an idle hand-back stops counting once the agent has twice done the work in such a case', async () => {
  const { bump, learn } = await afterIdleHandBack()
  await bump('2.3.0')
  await bump('2.4.0')
  const next = await learn(OLD)
  expect(next).toMatchObject({
    workflow: expect.stringContaining('*.ini'),
    replays: [
      { verdict: 'reproduced', untried: [expect.stringContaining('“bump the version to 2.2.0” was left out')] },
      { verdict: 'reproduced' },
      { verdict: 'reproduced' },
    ],
  })
  // The turn is still in its session, and must not count against the version that was learned without it.
  expect(await learn(next.workflow ?? '')).toMatchObject({ workflow: next.workflow })
})
