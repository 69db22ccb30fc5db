import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import type { Finding } from '@crystra/host-kit/finding'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { JobPlace } from '../../runs/control.ts'
import type { Crystra } from '../../runs/crystra.ts'
import type { Job, StartJob } from '../../runs/driver/job.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import type { Screen } from './progress-printer.ts'

/** Where a job has to run, and what its caller expects back. */
interface Target extends JobPlace {
  /** The caller cannot do without the run's report. */
  needsReport: boolean
}

export interface WorkerOptions {
  /** Workers with the same site share their files. */
  site: string
  concurrency: number
}

interface McpOptions {
  /** The workspace, or a folder in it. */
  folder: string
  usesHost: boolean
  profile: string | undefined
}

/** What the commands need of the place where they were typed: a terminal or a chat. */
export interface Front {
  program: 'crystra' | '/crystra'
  crystra: Crystra
  catalog: Catalog
  /** Where a relative file name starts. */
  cwd: string
  /** The command came from a model's shell, not from a person. */
  isAgent: boolean
  /** Shows the command's result. */
  print(text: string): void
  /** Shows progress, a warning or an error, apart from the result. */
  tell(text: string): void
  /** Takes a result that comes bit by bit. Only a terminal has one. */
  screen?: Screen
  /** Aborts when the person no longer waits for the command. */
  signal?: AbortSignal
  /** Stops showing what commands print, in a front that does. */
  hideOutput?(): void
  /** Asks a yes-or-no question. The answer is `undefined` when there is nobody to ask. */
  confirm(question: string, detail: string): Promise<boolean | undefined>
  /** Asks DSH and the plugins in it for their findings about themselves. */
  examineHost(profile: string | undefined): Promise<Finding[]>
  /** Has the runtime kit save a rule that allows each host. A terminal starts this profile for that. */
  allowHosts(hosts: string[], profile: string | undefined): Promise<void>
  /** Sends one request to the profile's model, outside any session. */
  askModel(request: DraftRequest, profile: string | undefined): Promise<DraftAnswer>
  /** Does a job in a host. It returns no report when the front shows the run by itself. */
  perform(job: Job, target: Target): Promise<RunReport | undefined>
  /** Throws, with the advice, when no DSH is installed. A front that is inside DSH leaves it out. */
  requireHost?(advice: string | undefined): Promise<void>
  /** It is there only in a git hook that an agent's command has fired, where an adopted workflow may run. */
  performInHook?: ((job: StartJob) => Promise<RunReport>) | undefined
  /** Does a job with no DSH, and so with no sandbox or rule. Only a terminal can. */
  performWithoutHost?(job: Job): Promise<RunReport>
  /** Serves workflows to an MCP client until it goes away. Only the `crystra` command can. */
  serveMcp?(options: McpOptions): Promise<void>
  /** Works for Temporal until it is stopped. Only a terminal can. */
  runWorker?(options: WorkerOptions, profile: string | undefined): Promise<void>
}
