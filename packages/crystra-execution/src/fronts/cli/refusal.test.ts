import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { awaitHost, errorFor } from './refusal.ts'
import { WIRE_VERSION } from './wire.ts'

/** What becomes of a DSH of this version that runs this script. */
async function outcomeOf(version: string, script: string): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), 'crystra-refusal-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  const program = `#!/bin/sh\n[ "$1" = --version ] && exec echo ${version}\nexec "${process.execPath}" -e "$1"\n`
  writeFileSync(join(home, 'dsh'), program, { mode: 0o755 })
  const host = spawn(join(home, 'dsh'), [script], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
  let outcome = 'ended'
  const onReady = (): void => {
    outcome = 'ready'
    host.kill()
  }
  awaitHost(
    host,
    { home, profile: 'web', workspace: home },
    onReady,
    (refusal) => (outcome = errorFor(refusal).message),
  )
  await once(host, 'close')
  return outcome
}

const says = (message: object): string => `process.send(${JSON.stringify(message)}); setInterval(() => {}, 1000)`
const TOO_NEW = /this is DSH 0\.2\.0.* crystra setup --host$/

test.each([
  ['0.2.0', says({ type: 'off' }), TOO_NEW],
  ['0.2.0', 'process.exit(1)', TOO_NEW],
  ['0.2.0', `process.on('SIGTERM', () => {}); ${says({ type: 'error', message: 'Stood down.' })}`, /^Stood down\.$/],
  ['0.1.0-rc.8', says({ type: 'off' }), /turned off/],
  ['0.1.0-rc.8', 'process.exit(1)', /^ended$/],
  ['0.1.0-rc.8', says({ type: 'ready', version: 0 }), /does not match/],
  ['0.1.0-rc.8', says({ type: 'ready', version: WIRE_VERSION }), /^ready$/],
])('DSH %s that does %s', async (version, script, expected) => {
  expect(await outcomeOf(version, script)).toMatch(expected)
})
