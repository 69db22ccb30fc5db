import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Bench } from '../runs/testing.ts'
import { newFile } from '../runs/replacement.ts'
import { journalOf } from '../store/open.ts'
import { crystallize } from './crystallize.ts'
import type { Learning } from './findings.ts'
import { adoptCandidate, declineVersion, newVersionOf } from './versions.ts'
import { rememberWording } from './wordings/remember.ts'

const trace = (request: string, user: string): string =>
  JSON.stringify({
    request,
    at: '2026-03-14T09:30:00+08:00',
    calls: [{ tool: 'send_invite', args: { user, role: 'member' }, result: 'sent' }],
  })
const FIRST = ['ada', 'grace', 'linus'].map((who) => trace(`invite ${who} to the team`, who))
/** One more of those, which ties the file to the workflow, and another wording. */
const LATER = [
  trace('invite ken to the team', 'ken'),
  ...['alan', 'edsger'].map((who) => trace(`invite ${who} to join the team`, who)),
]

function learn(bench: Bench, lines: string[]): Promise<Learning> {
  bench.write('traces.jsonl', lines.join('\n'))
  const learner = {
    crystra: bench.crystra,
    catalog: bench.catalog,
    warn: () => {},
    askModel: () => Promise.reject(new Error('No model is asked.')),
    mayRunUnconfined: () => Promise.resolve(false),
  }
  return crystallize(learner, { from: { path: join(bench.root, 'traces.jsonl'), shownAs: 'traces.jsonl' } })
}

async function taught({ isAdopted = true } = {}) {
  const bench = new Bench()
  const { crystra, catalog } = bench
  const { name, file, digest } = (await learn(bench, FIRST)).candidates[0]!
  if (isAdopted) adoptCandidate(crystra, catalog, name, digest)
  const path = join(bench.root, file)
  return {
    bench,
    name,
    path,
    text: () => readFileSync(path, 'utf8'),
    relearn: async () => (await learn(bench, LATER)).candidates[0]!,
    adopt: (seen: string) => adoptCandidate(crystra, catalog, name, seen),
    answers: async (message: string, who = crystra) => Boolean(await who.match(who.catalog(bench.root), message)),
  }
}

test('a new version waits while the old one answers, and then replaces it with its remembered wordings', async () => {
  const { bench, name, text, relearn, adopt, answers } = await taught()
  const [input] = Object.keys(bench.manifest(name).bundle.workflows[name]?.inputs ?? {})
  const remember = (phrase: string) => rememberWording(bench.crystra, bench.catalog, { workflow: name, phrase })
  await remember(`welcome {${input}} aboard`)
  const old = text()
  const version = await relearn()

  expect(version).toMatchObject({ name, state: 'new-version', adopted: false, reproduced: 6, supersedes: [] })
  expect(version.diff).toMatch(/^\+.*to join the team/m)
  expect([text(), bench.catalog.names()]).toEqual([old, [name]])
  expect([await answers('invite bo to the team'), await answers('invite bo to join the team')]).toEqual([true, false])

  await remember(`onboard {${input}} today`)
  expect(() => adopt(version.digest)).toThrow('has changed since it was shown')
  expect(adopt(newVersionOf(bench.crystra, bench.catalog, bench.manifest(name))!.digest)).toEqual({})
  for (const message of [
    'invite bo to the team',
    'invite bo to join the team',
    'welcome bo aboard',
    'onboard bo today',
  ])
    expect(await answers(message), message).toBe(true)
  expect(await relearn()).toMatchObject({ state: 'exists', adopted: true })
})

test('a candidate that nobody adopted or edited is replaced', async () => {
  const { bench, name, text, relearn } = await taught({ isAdopted: false })
  expect(await relearn()).toMatchObject({ name, state: 'written', diff: expect.stringContaining('join') })
  expect([text(), bench.catalog.names()]).toEqual([expect.stringContaining('join'), [name]])
})

test.each([
  ['a comment', (text: string) => `# Ask Ana first.\n${text}`],
  ['a description', (text: string) => `${text}description: Mine\n`],
  ['a blank line', (text: string) => `${text}\n`],
  ['another reply', (text: string) => text.replace(/^reply: .*/ms, 'reply: Sent.\n')],
])('a file with %s is left alone, and a copy is kept when its new version is adopted', async (_, edit) => {
  const { bench, path, text, relearn, adopt } = await taught({ isAdopted: false })
  const edited = edit(text())
  writeFileSync(path, edited)
  const { state, digest } = await relearn()
  expect([state, text()]).toEqual(['edited', edited])

  const { copy = '' } = adopt(digest)
  expect(readFileSync(join(bench.root, copy), 'utf8')).toBe(edited)
  expect(bench.crystra.list(bench.catalog)).toMatchObject([{ state: 'adopted' }])
})

test('a new version says which checks it drops, both when it is learned and when it is adopted', async () => {
  const { bench, name, path, text, relearn } = await taught()
  const check = `  - { require: 'run.id != ""', message: Ask Ana first. }\n`
  writeFileSync(path, text().replace('steps:\n', `$&${check}`))
  const told = ['It no longer has this check of the old version: “Ask Ana first.”']

  expect((await relearn()).untried).toEqual(told)
  expect(newVersionOf(bench.crystra, bench.catalog, bench.manifest(name))?.untried).toEqual(told)
})

test('a version that was declined is not offered again', async () => {
  const { bench, name, relearn } = await taught()
  await relearn()
  declineVersion(bench.crystra, bench.catalog, name)
  expect(await learn(bench, LATER)).toMatchObject({
    candidates: [],
    declined: [{ workflow: name, reason: expect.stringMatching(/^You declined the same version/) }],
  })
})

test('the old version stays when nothing does both its stored turns and the new ones', async () => {
  const { bench, name, text } = await taught({ isAdopted: false })
  const old = text()
  const otherwise = ['ken', 'alan', 'edsger', 'barbara'].map((who) =>
    trace(`invite ${who} to the team`, who).replace('send_invite', 'add_member'),
  )
  expect(await learn(bench, otherwise)).toMatchObject({
    candidates: [],
    declined: [{ workflow: name, reason: expect.stringContaining(`${name} stays as it is`) }],
  })
  expect([text(), bench.catalog.names()]).toEqual([old, [name]])
})

test('a crash leaves the old version adopted before the file is renamed, and the new one after', async () => {
  const { bench, name, path, relearn, answers } = await taught()
  await relearn()
  const version = newVersionOf(bench.crystra, bench.catalog, bench.manifest(name))!
  const { text, lesson, turns, manifest } = version
  const files = [newFile(path, text)]
  const adoptions = [{ workspace: bench.root, manifest }]
  const consent = () =>
    journalOf(bench.crystra).replacements.add({ files, adoptions, by: 'ana', learned: { lesson, turns } })
  consent()
  const both = async () => {
    const next = bench.anotherProcess()
    return [await answers('invite bo to the team', next), await answers('invite bo to join the team', next)]
  }
  expect(await both()).toEqual([true, false])

  consent()
  writeFileSync(path, text)
  expect(await both()).toEqual([true, true])
  expect(newVersionOf(bench.crystra, bench.catalog, bench.manifest(name))).toBeUndefined()
  expect(existsSync(join(bench.root, '.crystra/replaced'))).toBe(false)
})

test('of the two names that the first release gave a chore, the adopted one gets the new version', async () => {
  const { bench, name, text, relearn } = await taught({ isAdopted: false })
  const { lessons } = journalOf(bench.crystra)
  const second = `${name}-2`
  bench.write(`.crystra/workflows/${second}.yaml`, text().replace(name, second))
  const lesson = lessons.find(bench.root, name)
  lessons.save(bench.root, { ...lesson!, name: second, written: null }, lessons.turnsOf(bench.root, name))
  adoptCandidate(bench.crystra, bench.catalog, second, bench.manifest(second).digest)

  expect(await relearn()).toMatchObject({ name: second, state: 'new-version' })
  expect(bench.catalog.names()).toEqual([name, second])
})
