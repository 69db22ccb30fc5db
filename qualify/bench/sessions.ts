// Reading session logs, from the disk to turns.
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readSessions } from '../../packages/crystallizer/src/evidence/turns/sessions.ts'
import { type FakeCall, turnEvents, writeSession } from '../../packages/crystallizer/src/evidence/turns/testing.ts'
import { SCRATCH } from '../rig/environment.ts'
import { heading, median, millisecondsOf, row, target } from './report.ts'

const TURNS = 3
const CALLS = 5

function sessionEvents(session: number): object[] {
  const output = Array.from({ length: 50 }, (_, line) => `src/module-${session}/file-${line}.ts: a line`).join('\n')
  const call = (index: number): FakeCall => ({
    name: 'bash',
    args: { command: `grep -r a${index} src | sort` },
    text: output,
  })
  const calls = Array.from({ length: CALLS }, (_, index) => call(index))
  // Each real session logs the system prompt and the tools' schemas.
  const header = { type: 'request/header', data: { header: { system: output.repeat(18) } } }
  return [header, ...Array.from({ length: TURNS }, (_, turn) => turnEvents(`chore ${session}.${turn}`, calls)).flat()]
}

async function measure(home: string, sessions: number): Promise<number> {
  const workspace = `/projects/${sessions}`
  for (let index = 0; index < sessions; index++) writeSession(home, workspace, `s${index}`, sessionEvents(index))
  const scan = async (): Promise<void> => {
    const { turns } = await readSessions(home, workspace)
    if (turns.length !== sessions * TURNS) throw new Error(`Read ${turns.length} turns from ${sessions} sessions.`)
  }
  const ms = median([await millisecondsOf(scan), await millisecondsOf(scan), await millisecondsOf(scan)])
  row(`${sessions} sessions`, ms, ms / sessions)
  return ms / sessions
}

heading(`Scanning sessions of ${TURNS} turns with ${CALLS} calls each`)
row('', 'ms', 'ms each')
const home = mkdtempSync(join(SCRATCH, 'crystra-bench-'))
try {
  const few = await measure(home, 100)
  target('Time for each, 1,000 over 100', (await measure(home, 1000)) / few, 'at most', 1.5)
} finally {
  rmSync(home, { recursive: true })
}
