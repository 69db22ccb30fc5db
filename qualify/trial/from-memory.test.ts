import { expect, test } from 'vitest'
import { searchTurns } from '../../packages/crystallizer/src/search/turns.ts'
import { Workshop } from './workshop.ts'

const FILES = {
  'package.json': '{ "name": "tally", "version": "1.4.0" }\n',
  'src/version.js': "export const VERSION = '1.4.0'\n",
}
const BUMPS = [
  ['1.4.0', '1.4.1'],
  ['1.4.1', '1.5.0'],
  ['1.5.0', '1.5.1'],
]
const replacing = (old, version) => `sed -i 's/${old}/${version}/' package.json src/version.js`

test('a chore is learned although the agent remembered the old value, and read no file', async () => {
  const shop = new Workshop(FILES)
  for (const [old, version] of BUMPS) await shop.turn(`bump the version to ${version}`, [replacing(old, version)])

  const found = await searchTurns(shop.turns, shop.trial)

  expect(
    found.replays?.map(({ verdict }) => verdict),
    found.reason,
  ).toEqual(Array(3).fill('reproduced'))
  expect(found.workflow).toContain('file: package.json')
  expect(found.workflow).not.toMatch(/1\.[45]/)
})

test('it is also learned on a machine that cannot confine a trial, and so runs nothing', async () => {
  const shop = new Workshop(FILES)
  for (const [old, version] of BUMPS) await shop.turn(`bump the version to ${version}`, [replacing(old, version)])
  await shop.trial.premises.doWithoutConfinement('no user namespaces')

  const found = await searchTurns(shop.turns, shop.trial)

  expect(found.replays, found.reason).toMatchObject(Array(3).fill({ verdict: 'reproduced', basis: 'log' }))
})

test('a value that no changed file held is still declined', async () => {
  const shop = new Workshop(FILES)
  for (const [user, id] of Object.entries({ ada: 'k7', bo: 'x31', cy: 'q2' }))
    await shop.turn(`add user ${user}`, [`echo "// ${user} ${id}" >> src/version.js`])

  expect(await searchTurns(shop.turns, shop.trial)).toMatchObject({ workflow: null })
})
