import { UsageError } from '@crystra/host-kit/errors'
import type { Desk } from '../../fronts/studio/host/desk.ts'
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
export function boundSession(desk: Desk, binding: Definition['binding']): string | undefined {
  const workspace = desk
    .workspaces()
    .find(({ id, path }) => path === binding?.workspace && (binding.workspaceId ?? id) === id)
  return binding && workspace && desk.sessionsIn(workspace.id).includes(binding.session) ? binding.session : undefined
}

export async function readForAgent(
  desk: Desk,
  session: string,
  cwd: string,
  request: DraftRequest,
): Promise<ReturnType<typeof readRevision>> {
  const { definitionId, definitionRevision, resourceRevision, offset } = request
  const catalog = desk.crystra.catalog(cwd)
  const isBound = ({ binding }: Definition): boolean =>
    binding?.workspace === catalog.workspace && boundSession(desk, binding) === session
  const explored = await desk.explored()
  const real = catalog.find(definitionId) ? workflowDefinition(desk.crystra, catalog, definitionId) : undefined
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
