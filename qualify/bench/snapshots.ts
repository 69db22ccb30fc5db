import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { resolveConfig } from '../../packages/runtime-kit/src/config/resolve.ts'
import { Kit } from '../../packages/runtime-kit/src/kit.ts'
import { startRecording } from '../../packages/runtime-kit/src/undo/record.ts'
import { SCRATCH } from '../rig/environment.ts'
import { heading, median, millisecondsOf, row } from './report.ts'

const SIZES = [1000, 50_000]
const ROUNDS = 5
/** A case that has a `file` is a call of the `write` tool, for which the command only stands in. */
const CASES: [label: string, call: (round: number) => { command: string; file?: string }][] = [
  ['write one file', (round) => ({ command: `echo y > d0/${round}.txt`, file: `d0/${round}.txt` })],
  ['a program changes nothing', () => ({ command: 'node -e 0' })],
  ['echo x > one file', (round) => ({ command: `echo x > d0/${round}.txt` })],
  ['a script edits one file', (round) => ({ command: `node -e 'fs.writeFileSync("d8/${round}.txt", "x")'` })],
  ['rm -r a folder of 100', (round) => ({ command: `rm -r d${round + 1}` })],
  ['xargs rm one file', (round) => ({ command: `echo d9/${round}.txt | xargs rm` })],
]
const root = realpathSync(mkdtempSync(join(SCRATCH, 'crystra-snapshots-')))
const kit = new Kit(join(root, 'home'), { current: resolveConfig({}), update: async () => {}, reload: async () => {} })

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

/** All that undo adds to a call, with the store's commit. */
async function cost({ command, file }: { command: string; file?: string }, workspace: string): Promise<number> {
  const turn = { id: randomUUID(), session: 'bench', workspace, began: Date.now(), touched: new Set<string>() }
  const call = file ? { name: 'write', args: { file_path: file } } : { name: 'bash', args: { command } }
  const began = performance.now()
  const recording = await startRecording(kit, turn, { ...call, cwd: workspace })
  const first = performance.now() - began
  execFileSync('sh', ['-c', command], { cwd: workspace })
  return first + (await millisecondsOf(() => recording!.finish()))
}

try {
  const repositories = SIZES.map(repository)
  // Files that have only just changed are looked at twice, which is not how a workspace usually is.
  await setTimeout(2000)
  heading("Undo's milliseconds a call, by the files in the repository")
  row('', ...SIZES.map(String))
  const firsts: number[] = []
  for (const workspace of repositories) firsts.push(await cost({ command: 'touch first' }, workspace))
  row('the first command, once', ...firsts)
  for (const [label, callIn] of CASES) {
    const medians: number[] = []
    for (const workspace of repositories) {
      const times: number[] = []
      for (let round = 0; round < ROUNDS; round++) times.push(await cost(callIn(round), workspace))
      medians.push(median(times))
    }
    row(label, ...medians)
  }
} finally {
  await kit.close()
  rmSync(root, { recursive: true, force: true })
}
