import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Snapshots } from '../../packages/snapshots/src/index.ts'
import { SCRATCH } from '../rig/environment.ts'
import { heading, median, millisecondsOf, row, target } from './report.ts'

const TARGETS = [
  [5000, 30],
  [50_000, 300],
] as const
const ROUNDS = 9
const TURNS: [label: string, command: string][] = [
  ['only reads', 'true'],
  ['edits three files', 'for n in 1 2 3; do echo x >> d$n/1.txt; done'],
  ['edits and commits', 'echo x >> d0/1.txt; git commit -qam Edit'],
]
const root = realpathSync(mkdtempSync(join(SCRATCH, 'crystra-recording-')))
const sh = (cwd: string, command: string): unknown => execFileSync('sh', ['-ec', command], { cwd })

function repository(files: number): string {
  const cwd = join(root, `repository-${files}`)
  for (let at = 0; at < files; at++) {
    const folder = join(cwd, `d${Math.floor(at / 25)}`)
    if (at % 25 === 0) mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `${at % 25}.txt`), `${at}\n`.repeat(100))
  }
  sh(cwd, 'git init -q; git config user.name Dev; git config user.email dev@example.com; git config gc.auto 0')
  sh(cwd, 'git -c core.bigFileThreshold=1 add -A; git commit -qm First')
  return cwd
}

try {
  for (const [files, limit] of TARGETS) {
    const workspace = repository(files)
    const snapshots = new Snapshots(join(root, 'snapshots'), workspace)
    // Git reads a file again as long as it is no older than the index, to the second.
    await sleep(1000)
    heading(`Milliseconds to record a turn, at ${files} files`)
    row('the first snapshot ever', await millisecondsOf(() => snapshots.take()))
    for (const [label, command] of TURNS) {
      const [firsts, lasts]: [number[], number[]] = [[], []]
      for (let round = 0; round < ROUNDS; round++) {
        const began = performance.now()
        const before = await snapshots.take()
        firsts.push(performance.now() - began)
        sh(workspace, command)
        lasts.push(await millisecondsOf(async () => snapshots.keep(label + round, await snapshots.effectSince(before))))
      }
      row(`${label}: while the model thinks`, median(firsts))
      target(`${label}: the turn waits`, median(lasts), 'at most', limit)
    }
  }
} finally {
  rmSync(root, { recursive: true, force: true })
}
