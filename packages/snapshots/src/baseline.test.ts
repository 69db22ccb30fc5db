import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Baseline, baselinesIn } from './baseline.ts'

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
