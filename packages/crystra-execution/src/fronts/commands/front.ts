import type { Finding } from '@crystra/host-kit/finding'
import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'
import type { Job } from '../../runs/driver/job.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import type { Bundle } from '@crystra/workflow/language/bundle'

/** Where a job has to run. */
export interface Target {
  bundle: Bundle
  workspace: string
  profile: string | undefined
  /** The caller cannot do without the run's report. */
  needsReport: boolean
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
  /** The result. */
  print(text: string): void
  /** Anything else. */
  tell(text: string): void
  /** Nothing when there is nobody to ask. */
  confirm(question: string, detail: string): Promise<boolean | undefined>
  /** What DSH and the plugins in it say of themselves. */
  examineHost(profile: string | undefined): Promise<Finding[]>
  /** One request to the profile's model, outside any session. */
  askModel(request: DraftRequest, profile: string | undefined): Promise<DraftAnswer>
  /** Nothing when the front shows the run by itself. */
  perform(job: Job, target: Target): Promise<RunReport | undefined>
}
