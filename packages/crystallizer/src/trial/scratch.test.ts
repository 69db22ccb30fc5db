import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { newScratchIn, removeAbandonedCopies } from './scratch.ts'

test('the copy of a process that has ended is removed, and that of a running one stays', () => {
  const folder = mkdtempSync(join(tmpdir(), 'crystra-scratch-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  removeAbandonedCopies(folder)
  const own = newScratchIn(folder)
  mkdirSync(join(folder, 'trials', `${spawnSync('true').pid}-left/workspace`), { recursive: true })

  removeAbandonedCopies(folder)

  expect(readdirSync(join(folder, 'trials'))).toEqual([basename(own)])
})
