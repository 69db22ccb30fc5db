import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { checkout } from '../rig/environment.ts'
import { seededRandom } from '../rig/index.ts'
import { type Crystallizer, scoreChores, type Trace } from './chores/score.ts'
import { heading, millisecondsOf, row, target } from './report.ts'

const core = join(checkout, 'packages/crystra-execution/dist/core.js')
const crystallizer = (await import(core)) as Crystallizer

const workBench = join(checkout, '../shared/workbench/score.mjs')
if (existsSync(workBench)) {
  heading('WorkBench, the development set: of 210 tasks')
  for (const [label, flags, least, most] of [
    ['all other traces', [], 168, 0],
    ['three traces', ['--lessons', '3'], 110, 1],
  ] as const) {
    const output = execFileSync(process.execPath, [workBench, core, ...flags], { encoding: 'utf8' })
    const { right, wrong } = JSON.parse(output.trim().split('\n').at(-1) ?? '') as Record<'right' | 'wrong', number>
    target(`right, from ${label}`, right, 'at least', least)
    target(`wrong, from ${label}`, wrong, 'at most', most)
  }
}

heading('Invented chores')
row('', 'right', 'handed back', 'wrong')
for (const set of ['practice', 'unseen'] as const) {
  for (const lessons of [7, 3]) {
    const scores = await scoreChores(set, crystallizer, { lessons })
    row(
      `${set}, from ${lessons} traces`,
      ...(['right', 'handedBack', 'wrong'] as const).map((key) => scores.reduce((sum, score) => sum + score[key], 0)),
    )
  }
}

/** Twenty reads of lists, of which half are detours, and ten writes that each use one of the others. */
function longTrace(seed: number): Trace {
  const random = seededRandom(seed)
  const team = `team-${random(1e6).toString(36)}`
  const calls = [...'abcdefghijklmnopqrst'].flatMap((letter, index): Trace['calls'] => {
    const rows = Array.from({ length: 4 }, () => ({
      id: `r${random(1e9)}`,
      size: random(900),
      day: `2026-01-${10 + random(20)}`,
    }))
    const read = { tool: `list_${letter}`, args: { team }, result: rows, effect: 'read' } as const
    return index % 2
      ? [read]
      : [read, { tool: `mark_${letter}`, args: { id: rows[0]?.id ?? '' }, result: 'OK', effect: 'write' }]
  })
  return { request: `sweep ${team}`, at: '2026-03-12T10:30:00Z', calls }
}

heading('Ten traces of 30 calls')
const traces = Array.from({ length: 10 }, (_, seed) => longTrace(seed))
const ms = await millisecondsOf(async () => {
  const { workflow, reason } = await crystallizer.crystallize(traces)
  if (!workflow) throw new Error(reason)
})
target('seconds to compile and verify', ms / 1000, 'at most', 1)
