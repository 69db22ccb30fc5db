import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { takeSnapshot } from '../../packages/runtime-kit/src/undo/snapshot.ts'
import { reachOf } from '../../packages/runtime-kit/src/undo/targets.ts'
import { SCRATCH } from '../rig/environment.ts'
import { heading, median, millisecondsOf, row } from './report.ts'

const SIZES = [1000, 50_000]
const CASES: [label: string, command: (round: number) => string][] = [
  ['overwrite one file', (round) => `echo x > d0/${round}.txt`],
  ['delete a folder of 100', (round) => `rm -r d${round + 1}`],
  ['delete one file through xargs', (round) => `echo d9/${round}.txt | xargs rm`],
]
const root = realpathSync(mkdtempSync(join(SCRATCH, 'crystra-snapshots-')))

function repository(files: number): string {
  const cwd = join(root, `repository-${files}`)
  for (let at = 0; at < files; at++) {
    const folder = join(cwd, `d${Math.floor(at / 100)}`)
    if (at % 100 === 0) mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `${at % 100}.txt`), `${at % 1000}\n`)
  }
  execFileSync('sh', ['-c', 'git init -q && git add -A'], { cwd })
  return cwd
}

/** Both halves of the snapshot, without the command. */
async function cost(command: string, workspace: string): Promise<number> {
  const site = { workspace, folder: join(mkdtempSync(join(root, 'home-')), 'snapshots', 'call'), room: 512 << 20 }
  const began = performance.now()
  const finish = await takeSnapshot(reachOf(command, workspace, workspace), site)
  const first = performance.now() - began
  execFileSync('sh', ['-c', command], { cwd: workspace })
  return first + (await millisecondsOf(finish))
}

try {
  const repositories = SIZES.map(repository)
  heading("A snapshot's milliseconds, by the files in the repository")
  row('', ...SIZES.map(String))
  for (const [label, command] of CASES) {
    const medians: number[] = []
    for (const workspace of repositories) {
      const times: number[] = []
      for (let round = 0; round < 3; round++) times.push(await cost(command(round), workspace))
      medians.push(median(times))
    }
    row(label, ...medians)
  }
} finally {
  rmSync(root, { recursive: true, force: true })
}
