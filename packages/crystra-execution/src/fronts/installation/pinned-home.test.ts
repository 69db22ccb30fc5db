import { chmodSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { makeOwnHome } from './make-home.ts'
import { signOnPath } from './newer-host.ts'
import { homeOfPinnedHost } from './pinned-home.ts'

const startedBy = (version) => ({
  'profiles/web/cordis.yml': '[]',
  'profiles/node_modules/@deepseek-ai/dsh/package.json': JSON.stringify({ version }),
})

function homeWith(files) {
  const bench = new Bench()
  for (const [path, text] of Object.entries({ 'crystra/execution.db': '', ...files })) bench.write(`home/${path}`, text)
  return bench.home
}

test.each([
  {},
  { 'profiles/web/package.json': '{}' },
  { ...startedBy('0.1.0-rc.7'), 'sessions/--shop--/one/session.jsonl.zstd': '' },
  startedBy('0.1.1-rc.2'),
])('the pinned DSH opens a home with %j', (files) => {
  const home = homeWith(files)
  expect(homeOfPinnedHost(home)).toBe(home)
})

test.each([
  startedBy('0.1.2-alpha.1'),
  startedBy('0.2.0'),
  { 'profiles/web/cordis.yml': '[]' },
  { ...startedBy('0.1.0-rc.8'), 'settings.yaml.imported': '' },
  { ...startedBy('0.1.0-rc.8'), 'profiles/web/.dsh-module-fallback/x': '' },
  { ...startedBy('0.1.0-rc.8'), 'sessions/--shop--/one/session.v4.jsonl.zstd': '' },
])('it refuses a home with %j, until it has its own', (files) => {
  const home = homeWith(files)
  expect(() => homeOfPinnedHost(home)).toThrow('crystra setup --host')
  const own = makeOwnHome(home)

  expect([homeOfPinnedHost(home), homeOfPinnedHost(own)]).toEqual([own, own])
  expect(realpathSync(join(own, 'crystra/execution.db'))).toBe(join(home, 'crystra/execution.db'))
})

test("its own home has Crystra's settings and no others", () => {
  const home = homeWith({
    'settings.yaml.imported': '\ufeffllm: { key: k }\r\nruntime-kit: { sandbox: { approval: never } } # Mine',
  })

  expect(readFileSync(join(makeOwnHome(home), 'settings.yaml'), 'utf8')).toBe(
    'runtime-kit: { sandbox: { approval: never } } # Mine\n',
  )
})

test('a newer dsh is found anywhere on PATH, behind one that is broken', () => {
  const home = homeWith({ 'broken/dsh': '#!/bin/sh\nexit 1', 'newer/dsh': '#!/bin/sh\necho dsh 0.2.1-alpha.1' })
  const [broken, newer] = ['broken', 'newer'].map((folder) => join(home, folder))
  for (const folder of [broken, newer]) chmodSync(join(folder, 'dsh'), 0o755)

  expect(signOnPath(broken, '')).toBeUndefined()
  expect(signOnPath(`${broken}:${newer}`, '')).toBe(`${newer}/dsh is DSH 0.2.1-alpha.1`)
})
