import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dshHome } from '@crystra/host-kit/home'
import { printable } from '@crystra/host-kit/text'
import { Crystra } from '../../runs/crystra.ts'
import { frozenManifest } from '../../runs/history.ts'
import type { Front } from '../commands/front.ts'
import { dispatch } from '../commands/index.ts'
import { ProgressPrinter } from '../commands/progress-printer.ts'
import { EXIT } from '../commands/verb.ts'
import type { Runner } from '../mcp/runner.ts'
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

export async function main(words: string[]): Promise<number> {
  const crystra = new Crystra(dshHome())
  const catalog = crystra.catalog(findWorkspace(process.cwd()))
  async function placeFor(profile: string | undefined): Promise<Place> {
    const { chooseProfile } = await import('../installation/profiles.ts')
    const home = (await import('./spawn-host.ts')).homeOfHost(dshHome())
    return { home, profile: chooseProfile(home, profile), workspace: catalog.workspace }
  }
  const printer = new ProgressPrinter(process.stderr, (run) => frozenManifest(crystra, crystra.run(run).digest).bundle)
  const tell = (text: string): void => printer.tell(text)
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
    screen: process.stdout,
    hideOutput: () => (printer.isQuiet = true),
    // These are loaded on demand, so that the verbs that only read start faster.
    confirm: async (question, detail) => (await import('./prompt.ts')).askYesNo(question, detail),
    examineHost: async (profile) => (await import('./examine-host.ts')).examineHost(await placeFor(profile)),
    allowHosts: async (hosts, profile) => (await import('./allow-host.ts')).allowInHost(await placeFor(profile), hosts),
    askModel: async (request, profile) =>
      (await import('./ask-model.ts')).askModelInHost(await placeFor(profile), request),
    runWorker: async (options, profile) =>
      (await import('./worker-process.ts')).runWorker(await placeFor(profile), options, tell),
    async serveMcp({ folder, usesHost, profile }) {
      const chooseRunner = async (): Promise<Runner> =>
        usesHost
          ? (await import('./mcp-host.ts')).runnerInHost(crystra, profile)
          : (await import('../mcp/runner.ts')).runnerWithoutHost(crystra)
      const { serveMcp } = await import('../mcp/serve.ts')
      await serveMcp(crystra, crystra.catalog(findWorkspace(folder)), chooseRunner, tell)
    },
    performWithoutHost: async (job) => (await import('./no-host.ts')).runWithoutHost(crystra, job, printer.show),
    async perform(job, { bundle, workspace, profile }) {
      const [{ runInHost }, place] = await Promise.all([import('./host-process.ts'), placeFor(profile)])
      const run = await runInHost({ ...place, job, bundle, workspace, onProgress: printer.show })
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
