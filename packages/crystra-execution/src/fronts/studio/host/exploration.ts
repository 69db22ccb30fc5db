// The channel /crystra-exploration. It only reads.
import { endpoint } from '@crystra/host-kit/endpoints'
import { boundSession } from '../../../authoring/drafts/draft-host.ts'
import { bindingOf } from '../../../authoring/drafts/explored-definition.ts'
import { type Entry, projectionOf, readTasks, readWorkflows } from '../../../authoring/exploration/read.ts'
import {
  TASK_SELECTION,
  type TaskProjection,
  valueOf,
  WORKFLOW_SELECTION,
  type WorkflowProjection,
} from '../../../authoring/exploration/shapes.ts'
import type { StudioHost } from './studio-host.ts'

const LEASE_MS = 10_000

type Projection = TaskProjection | WorkflowProjection

/** How long a page may go on showing these. */
const leaseOf = (projections: Projection[]): number =>
  Math.min(LEASE_MS, ...projections.map(({ expiresAt }) => Date.parse(expiresAt) - Date.now()))

function listingOf<Selection, Own extends Projection>(
  entries: Entry<Selection, Own>[],
  summaryOf: (projection: Own) => string | undefined,
) {
  return {
    leaseMs: leaseOf(entries.flatMap((entry) => ('projection' in entry ? entry.projection : []))),
    entries: entries.map((entry) => ({
      selection: entry.selection,
      ...('refusal' in entry
        ? { summary: entry.refusal, isRefused: true }
        : { summary: summaryOf(entry.projection) ?? '', isRefused: false }),
    })),
  }
}

export function explorationEndpoints(host: StudioHost) {
  const tasks = async (): Promise<ReturnType<typeof readTasks>> => readTasks((await host.explored()).config())
  const workflows = async (): Promise<ReturnType<typeof readWorkflows>> =>
    readWorkflows((await host.explored()).config())
  const leased = <Own extends Projection>(projection: Own) => ({
    projection,
    leaseMs: leaseOf([projection]),
    session: boundSession(host, bindingOf(projection.inputBinding)) ?? null,
  })
  return {
    'catalog/read': endpoint({}, async () =>
      listingOf(await tasks(), ({ surfaces }) => valueOf(surfaces.grilling)?.heading),
    ),
    'projection/read': endpoint(TASK_SELECTION.properties, async (selection) =>
      leased(projectionOf(await tasks(), selection)),
    ),
    'workflow/catalog/read': endpoint({}, async () =>
      listingOf(await workflows(), ({ entry }) => entry.purpose ?? entry.title),
    ),
    'workflow/projection/read': endpoint(WORKFLOW_SELECTION.properties, async (selection) =>
      leased(projectionOf(await workflows(), selection)),
    ),
  }
}

export type ExplorationApi = ReturnType<typeof explorationEndpoints>
