import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '../store.ts'
import { History } from './history.ts'

test("removes the old copies of no turn, and leaves another plugin's stores", async () => {
  const home = mkdtempSync(join(tmpdir(), 'crystra-history-'))
  const store = openStore(home)
  onTestFinished(() => {
    store.close()
    rmSync(home, { recursive: true })
  })
  const history = new History(store, home)
  for (const folder of [history.newFolder({ id: 'lost', session: '', workspace: '' }), join(history.root, 'c0ffee')]) {
    mkdirSync(folder, { recursive: true })
    utimesSync(folder, 0, 0)
  }
  await history.forget([])
  expect(readdirSync(history.root)).toEqual(['c0ffee'])
})
