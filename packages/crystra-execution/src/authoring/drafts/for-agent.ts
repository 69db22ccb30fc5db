import { UsageError } from '@crystra/host-kit/errors'
import type { StudioHost } from '../../fronts/studio/host/studio-host.ts'
import { type Definition, fileOf, readRevision } from './definition.ts'
import { workflowDefinition } from './workflow-definition.ts'

export interface DraftRequest {
  definitionId: string
  definitionRevision: string
  resourceId: string
  path: string
  resourceRevision: string
  offset?: number
}

/** The bound session, if DSH still has it, unarchived, in that very workspace. */
export function boundSession(host: StudioHost, binding: Definition['binding']): string | undefined {
  const workspace = host
    .workspaces()
    .find(({ id, path }) => path === binding?.workspace && (binding.workspaceId ?? id) === id)
  return binding && workspace && host.sessionsIn(workspace.id).includes(binding.session) ? binding.session : undefined
}

export async function readForAgent(
  host: StudioHost,
  session: string,
  cwd: string,
  request: DraftRequest,
): Promise<ReturnType<typeof readRevision>> {
  const { definitionId, definitionRevision, resourceRevision, offset } = request
  const catalog = host.crystra.catalog(cwd)
  const isBound = ({ binding }: Definition): boolean =>
    binding?.workspace === catalog.workspace && boundSession(host, binding) === session
  const explored = await host.explored()
  const real = catalog.find(definitionId) ? workflowDefinition(host.crystra, catalog, definitionId) : undefined
  const isReal = real?.revision === definitionRevision && isBound(real)
  const definition =
    !isReal && explored.config().exploration?.workflowFile
      ? explored.definition({ definitionId, definitionRevision })
      : real
  if (definition?.revision !== definitionRevision || !isBound(definition))
    throw new UsageError(
      `This session is not bound to ${definitionId} at ${definitionRevision}. Only the user can bind it, in Studio.`,
    )
  return readRevision(definition, fileOf(definition, request), resourceRevision, offset)
}
