// A run in a git hook that an agent's command has fired. It has the powers that the hook's own commands have, and no more.
// The sandbox there keeps it from writing to Crystra's folder, so its journal is a temporary one.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { messageOf, StoreError, UsageError } from '@crystra/host-kit/errors'
import { lockNames } from '@crystra/workflow/language/bundle'
import { type Journal, storePath } from '../../store/index.ts'
import { closeJournal, journalIfAny } from '../../store/open.ts'
import { Crystra } from '../crystra.ts'
import type { StartJob } from '../driver/job.ts'
import { STEP_VARIABLE } from '../processes/stop.ts'
import type { RunReport } from '../reports/report.ts'
import { commandEnvironment } from './environment.ts'
import { checkNeedsNoHost, namedSteps } from './needs.ts'

export const HOOK_NOTICE =
  'Running in this git hook, inside whatever sandbox the hook is already in. No rule judges the steps, and the run is not recorded.'

/** Checks that the job may run in a hook, and has `perform` do it on a journal that is deleted afterwards. */
export async function performInHook(
  crystra: Crystra,
  job: StartJob,
  perform: (temporary: Crystra, env: NodeJS.ProcessEnv) => Promise<RunReport>,
): Promise<RunReport> {
  const home = makeTemporaryHome()
  const temporary = new Crystra(home)
  let report: RunReport | undefined
  try {
    readStore(crystra, join(home, 'copy'), (journal) => checkMayRun(journal, job))
    report = await perform(temporary, commandEnvironment(process.env, dirname(crystra.folder)))
    // Nothing can go on with this run or show its output later, so no advice may say how to.
    const steps = report.steps.map((step) => ({ ...step, hasOutput: undefined }))
    return {
      ...report,
      steps,
      resumable: false,
      waitingFor: null,
      repeatsOnResume: [],
      readAgain: [],
      readAgainIfSafe: [],
    }
  } finally {
    temporary.close()
    // An atomic run that failed has kept there what its files held, and has told the person so.
    if (!report?.putBack?.keptIn) rmSync(home, { recursive: true, force: true })
  }
}

function makeTemporaryHome(): string {
  let failure: unknown
  // The sandbox opens /tmp, wherever TMPDIR points.
  for (const folder of [tmpdir(), '/tmp']) {
    try {
      return mkdtempSync(join(folder, 'crystra-hook-'))
    } catch (error) {
      failure ??= error
    }
  }
  throw new UsageError(`A run in a git hook needs a temporary folder: ${messageOf(failure)}. Set TMPDIR in the hook.`)
}

/** SQLite has to write beside a store that no other process has open, or that needs an upgrade. Then a copy is read. */
function readStore(crystra: Crystra, folder: string, read: (journal: Journal | undefined) => void): void {
  try {
    return read(journalIfAny(crystra))
  } catch (error) {
    if (!(error instanceof StoreError)) throw error
    const copy = { folder }
    try {
      mkdirSync(folder)
      for (const end of ['', '-wal'].filter((each) => existsSync(storePath(crystra.folder) + each)))
        copyFileSync(storePath(crystra.folder) + end, storePath(folder) + end)
      read(journalIfAny(copy))
    } catch (again) {
      // If the copy cannot be read either, the fault is the store's, and the first error names its real path.
      throw again instanceof UsageError ? again : error
    } finally {
      closeJournal(copy)
      rmSync(folder, { recursive: true, force: true })
    }
  }
}

function checkMayRun(journal: Journal | undefined, { workspace, manifest: { bundle, digest } }: StartJob): void {
  const adopted = journal?.adoptions.digestOf(workspace, bundle.main)
  if (!journal || adopted !== digest) {
    const state = adopted === undefined ? `is not adopted in ${workspace}` : 'has changed since it was adopted'
    throw new UsageError(
      `The workflow "${bundle.main}" ${state}, so a git hook cannot run it for an agent or a workflow. Only a person can adopt it: crystra adopt ${bundle.main}`,
    )
  }
  const advice = 'Ask the user to run this git command, or to take that step out of the hook.'
  checkNeedsNoHost(bundle, `DSH cannot be started from a hook that an agent or a workflow has fired. ${advice}`)
  const gate = namedSteps(bundle).find(({ step }) => step.kind === 'gate')
  if (gate) throw new UsageError(`${gate.name} waits for a person, and nobody can answer it in this hook. ${advice}`)

  // The run whose own step fired the hook is waiting for it, so that one is in nobody's way.
  const [firing] = process.env[STEP_VARIABLE]?.split('/') ?? []
  for (const lock of lockNames(bundle)) {
    const holder = journal.locks.holderOf(workspace, lock)
    if (holder && holder.id !== firing)
      throw new UsageError(`The lock "${lock}" is held by ${holder.id}. Try again once that run has ended.`)
  }
}
