import { join } from 'node:path'
import { historyRevision, livenessStamp } from '../../../runs/history.ts'
import { draftEndpoints } from './drafts.ts'
import { editorEndpoints } from './editor.ts'
import { followResource, stampOfFiles } from './followed-files.ts'
import { learningEndpoints } from './learning.ts'
import { offerEndpoints } from './offers.ts'
import { readyEndpoints } from './ready-made.ts'
import { runEndpoints } from './runs.ts'
import type { StudioHost } from './studio-host.ts'
import { taskEndpoints } from './tasks.ts'
import { workflowEndpoints } from './workflows.ts'

export const endpointsOf = (given: StudioHost, host: StudioHost = { ...given, onResource: followResource }) => ({
  ...workflowEndpoints(host),
  ...readyEndpoints(host),
  ...runEndpoints(host),
  ...learningEndpoints(host),
  ...offerEndpoints(host),
  ...taskEndpoints(host),
  ...draftEndpoints(host),
  ...editorEndpoints(host),
})

export type Api = ReturnType<typeof endpointsOf>

const FILES_MS = 1000

/** Follows the store, the files of workflows, and the death of a run's process, which writes nothing. */
export function revisionOf({ crystra, workspaces, sessionsIn, notifier, changedNotices }: StudioHost): () => string {
  let files = { at: 0, stamp: '' }
  return () => {
    if (Date.now() - files.at >= FILES_MS) {
      const roots = [crystra.folder, ...workspaces().map(({ path }) => join(path, '.crystra'))]
      files = {
        at: Date.now(),
        stamp: JSON.stringify([
          workspaces().map((each) => [each, sessionsIn(each.id).length]),
          livenessStamp(crystra),
          stampOfFiles(roots),
        ]),
      }
    }
    return `${historyRevision(crystra)} ${notifier.revision} ${changedNotices.revision} ${files.stamp}`
  }
}
