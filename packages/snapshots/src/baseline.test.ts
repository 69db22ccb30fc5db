import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { Baseline, baselinesIn } from './baseline.ts'
import { isCurrent } from './listing.ts'
import type { Memory } from './memory.ts'

const ROOM = 2 ** 20

function setUp() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'crystra-baseline-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const [stores, folder] = [join(root, 'stores'), join(root, 'workspace')]
  mkdirSync(folder)
  const write = (name: string, content: string | Buffer): void => writeFileSync(join(folder, name), content)
  const fill = (count: number): void => {
    for (let at = 0; at < count; at++) write(`random-${at}`, randomBytes(60_000))
  }
  return { stores, folder, write, fill, baseline: new Baseline(stores, folder, { bytes: ROOM, own: stores }) }
}

async function oldFiles(baseline: Baseline, name: string): Promise<[string, number, string][]> {
  const files = await Array.fromAsync(baseline.contents((await baseline.differences(name)).changed))
  return files.map(([{ path, mode }, bytes]) => [String(path), mode, String(bytes)])
}

test('each held state keeps its own contents and permissions, also in a SHA-256 repository', async () => {
  const { folder, write, baseline } = setUp()
  execFileSync('git', ['init', '-q', '--object-format=sha256', folder])
  write('key', 'first')
  chmodSync(join(folder, 'key'), 0o640)
  await baseline.hold('one')
  chmodSync(join(folder, 'key'), 0o600)
  await baseline.hold('two')
  rmSync(folder, { recursive: true })

  expect(await oldFiles(baseline, 'one')).toEqual([['key', 0o640, 'first']])
  expect(await oldFiles(baseline, 'two')).toEqual([['key', 0o600, 'first']])
})

test('a comparison works after more has been added than could be stored', async () => {
  const { write, fill, baseline } = setUp()
  write('a', 'old')
  await baseline.hold('call')
  write('a', 'newer')
  fill(40)

  expect((await oldFiles(baseline, 'call')).map(([, , text]) => text)).toEqual(['old'])
  expect((await baseline.differences('call')).added).toHaveLength(40)
})

test('old contents do not pile up, and a workspace that does not fit takes no room', async () => {
  const { stores, fill, baseline } = setUp()
  const sizes: number[] = []
  for (const count of [9, 10, 8]) {
    fill(count)
    await baseline.hold('call')
    baseline.release('call')
    sizes.push(baselinesIn(stores)[0]!.bytes)
  }
  expect(sizes.map((bytes) => bytes > ROOM)).toEqual([false, true, false])

  rmSync(baseline.folder, { recursive: true })
  fill(25)
  await expect(baseline.hold('call')).rejects.toThrow('too large for a snapshot')
  expect(baselinesIn(stores)).toMatchObject([{ bytes: 0 }])
})

test.each([
  ['a folder of listed files', 'src/deep/new'],
  ['an empty folder', 'empty/inner/new'],
  ['a folder of ignored files', 'logs/old/new'],
  ['a nested repository', 'nested/new'],
  ['a folder with a name that is not UTF-8', 'caf\xe9/new'],
  ['a folder whose own rule is gone', 'cache/inner/new'],
  ['a folder whose rule at the top is gone', 'data/inner/new'],
])('a remembered listing does not hide a new file in %s', async (_, name) => {
  const { folder, baseline } = setUp()
  const inFolder = (path: string): Buffer => Buffer.from(join(folder, path), 'latin1')
  const write = (path: string, text = ''): void => writeFileSync(inFolder(path), text)
  for (const path of ['src/deep', 'empty/inner', 'logs/old', 'cache/inner', 'data/inner', 'caf\xe9'])
    mkdirSync(inFolder(path), { recursive: true })
  execFileSync('git', ['init', '-q', join(folder, 'nested')])
  for (const path of ['src/deep/a', 'logs/old/a.log', 'nested/a', 'caf\xe9/a']) write(path)
  write('.gitignore', '*.log\ndata\n')
  write('cache/.gitignore', '*\n')
  await setTimeout(40)
  await baseline.hold('first')
  const { listing } = JSON.parse(readFileSync(join(baseline.folder, 'memory.json'), 'utf8')) as Memory
  expect(isCurrent(listing, folder)).toBe(true)

  if (name.startsWith('cache')) write('cache/.gitignore')
  if (name.startsWith('data')) write('.gitignore')
  write(name, 'mine')
  const { added } = await baseline.differences('first')
  await baseline.hold('second')
  rmSync(inFolder(name))
  const { changed } = await baseline.differences('second')

  expect(added.some((path) => name.startsWith(path.toString('latin1')))).toBe(true)
  expect(changed.map(({ path }) => path.toString('latin1'))).toContain(name)
})
