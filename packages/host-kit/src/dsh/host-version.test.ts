import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { QUALIFIED } from '../finding.ts'
import { hostVersion } from './host-version.ts'

test.each([
  ['@deepseek-ai/dsh', '0.1.5'],
  ['an-app-that-embeds-dsh', QUALIFIED.dsh],
])('when the running program is %s 0.1.5, the version is %s', async (name, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'host-version-'))
  const { argv } = process
  onTestFinished(() => {
    process.argv = argv
    rmSync(folder, { recursive: true })
  })
  mkdirSync(join(folder, 'app/lib'), { recursive: true })
  writeFileSync(join(folder, 'app/package.json'), JSON.stringify({ name, version: '0.1.5' }))
  writeFileSync(join(folder, 'app/lib/bin.js'), '')
  symlinkSync(join(folder, 'app/lib/bin.js'), join(folder, 'dsh'))
  process.argv = [process.execPath, join(folder, 'dsh')]
  expect(await hostVersion()).toBe(expected)
})
