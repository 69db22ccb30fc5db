import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dshHome } from '@crystra/host-kit/home'
import { printable } from '@crystra/host-kit/text'
import { Crystra } from '../../runs/crystra.ts'
import type { Progress } from '../../runs/driver/job.ts'
import { frozenManifest } from '../../runs/history.ts'
import { StepTracker } from '../../runs/reports/report.ts'
import { isWorthALine, stepLine } from '../commands/format.ts'
import type { Front } from '../commands/front.ts'
import { dispatch } from '../commands/index.ts'
import { EXIT } from '../commands/verb.ts'
import type { Place } from './spawn-host.ts'

/** The nearest folder with a `.crystra`, inside the git repository that holds `cwd`. Otherwise `cwd`. */
function findWorkspace(cwd: string): string {
  let found: string | undefined
  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.crystra'))) found ??= folder
    if (existsSync(join(folder, '.git'))) return found ?? cwd
  }
  return cwd
}

function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`)
}

function showProgress(crystra: Crystra): (progress: Progress) => void {
  let run = ''
  const tracker = new StepTracker(() => frozenManifest(crystra, crystra.run(run).digest).bundle)
  return (progress) => {
    if (progress.type === 'run') {
      run = progress.id
      return tell(`${progress.workflow} · ${progress.id}`)
    }
    if (progress.type === 'message') return tell(progress.text)
    if (progress.type === 'output') return
    const lines: string[] = []
    tracker.follow(progress.batch, (step) => isWorthALine(step) && lines.push(`  ${stepLine(step)}`))
    if (lines.length > 0) tell(lines.join('\n'))
  }
}

export async function main(words: string[]): Promise<number> {
  const crystra = new Crystra(dshHome())
  const catalog = crystra.catalog(findWorkspace(process.cwd()))
  async function placeFor(profile: string | undefined): Promise<Place> {
    const { chooseProfile } = await import('../installation/profiles.ts')
    const home = (await import('./spawn-host.ts')).homeOfHost(dshHome())
    return { home, profile: chooseProfile(home, profile), workspace: catalog.workspace }
  }
  let wasInterrupted = false
  const front: Front = {
    program: 'crystra',
    crystra,
    catalog,
    cwd: process.cwd(),
    isAgent: process.env.DSH_SHELL === '1',
    // A pipe gets the result as it is.
    print: (text) => process.stdout.write(`${process.stdout.isTTY ? printable(text) : text}\n`),
    tell,
    // These are loaded on demand, so that the verbs that only read start faster.
    confirm: async (question, detail) => (await import('./prompt.ts')).askYesNo(question, detail),
    examineHost: async (profile) => (await import('./examine-host.ts')).examineHost(await placeFor(profile)),
    allowHosts: async (hosts, profile) => (await import('./allow-host.ts')).allowInHost(await placeFor(profile), hosts),
    askModel: async (request, profile) =>
      (await import('./ask-model.ts')).askModelInHost(await placeFor(profile), request),
    runWorker: async (options, profile) =>
      (await import('./worker-process.ts')).runWorker(await placeFor(profile), options, tell),
    performWithoutHost: async (job) =>
      (await import('./no-host.ts')).runWithoutHost(crystra, job, showProgress(crystra)),
    async perform(job, { bundle, workspace, profile }) {
      const [{ runInHost }, place] = await Promise.all([import('./host-process.ts'), placeFor(profile)])
      const run = await runInHost({ ...place, job, bundle, workspace, onProgress: showProgress(crystra) })
      wasInterrupted = run === undefined
      if (run === undefined) throw new Error('Interrupted before any step ran.')
      return crystra.report(crystra.run(run))
    },
  }
  try {
    const code = await dispatch(words, front)
    return wasInterrupted ? EXIT.interrupted : code
  } finally {
    crystra.close()
  }
}
