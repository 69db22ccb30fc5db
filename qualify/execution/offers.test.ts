import { execSync } from 'node:child_process'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { OfferRecord } from '../../packages/crystra-execution/src/learning/offers/offers.ts'
import { callChannel } from '../browser/studio-page.ts'
import { createRig, type Rig, waitUntil } from '../rig/index.ts'

let rig: Rig
beforeAll(async () => {
  rig = await createRig({ profiles: ['web', 'headless'] })
})
afterAll(() => rig.close())

function modelRuns(command: string): void {
  rig.model.reset()
  rig.model.replies({ toolCalls: [{ name: 'bash', args: { command, description: 'Do it' } }] }, { text: 'Done.' })
}

test('the third turn of a chore is offered once, in chat or on stderr, and a person answers', async () => {
  const web = await rig.web()
  const logs = rig.workspace(Object.fromEntries(['api', 'web', 'db', 'mail'].map((name) => [`${name}.log`, name])))
  const session = await web.session(logs)
  const call = async <Value>(endpoint: string, payload: object): Promise<Value> => {
    const { value, error } = await callChannel(web.url, endpoint, payload)
    expect(error).toBeUndefined()
    return value as Value
  }
  const docked = () => call<{ workspace: string; offers: OfferRecord[] }>('sessionOffers', { session: session.id })
  for (const name of ['api', 'web', 'db']) {
    modelRuns(`mv ${name}.log ${name}.old`)
    await session.say(`archive the ${name} log`)
  }
  await waitUntil(async () => (await docked()).offers.length > 0, { what: 'the offer' })
  const { workspace, offers } = await docked()
  const requests = ['archive the api log', 'archive the web log', 'archive the db log']
  expect(offers).toMatchObject([{ offer: { kind: 'learn', requests, modelCalls: 6, tokens: 660 } }])

  rig.model.reset()
  await call('acceptOffer', { workspace, id: offers[0]?.id })
  const [{ offer }] = (await docked()).offers as [OfferRecord]
  const { name } = (offer as { outcome: { name: string } }).outcome
  const { digest, state } = await call<{ digest: string; state: string }>('workflow', { workspace, name })
  expect(state).toBe('not adopted')
  await call('adopt', { workspace, name, digest })
  expect((await docked()).offers).toEqual([])
  await session.say('archive the mail log')
  expect([logs.exists('mail.old'), rig.model.requests]).toEqual([true, []])

  modelRuns('touch queue.old')
  await session.say('archive the queue log')
  await waitUntil(async () => (await docked()).offers.length > 0, { what: 'the offer of a new version' })
  expect((await docked()).offers).toMatchObject([{ offer: { workflow: name, requests: ['archive the queue log'] } }])

  // One chore, in three wordings and two processes.
  const repository = rig.workspace({})
  execSync('git init -q && git config user.name Dev && git config user.email dev@example.com', { cwd: repository.dir })
  const other = await web.session(repository)
  for (const request of ['commit', 'check it in']) {
    modelRuns(`git commit --allow-empty -m "${request}"`)
    await other.say(request)
  }
  await web.stop()
  modelRuns('git commit --allow-empty -m 提交')
  expect(await repository.headless('提交一下')).toMatchObject({
    code: 0,
    stdout: 'Done.\n',
    stderr:
      'crystra: The agent has done one chore 3 times ("commit", "check it in", "提交一下"), for 6 model requests and 660 tokens. To learn it: crystra crystallize\n',
  })
  expect(await repository.crystra(['offers', '3', '--decline'], { env: { DSH_SHELL: '1' } })).toMatchObject({ code: 2 })
  expect(await repository.crystra(['offers', '3', '--decline'])).toMatchObject({ code: 0 })
  expect((await repository.crystra(['offers'])).stdout).toMatch(/^3 +declined +The agent has done/m)
})
