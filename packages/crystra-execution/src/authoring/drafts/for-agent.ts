import { UsageError } from '@crystra/host-kit/errors'
import { type Definition, fileOf, readRevision } from './definition.ts'
import { boundSession, type DraftHost } from './draft-host.ts'
import { workflowDefinition } from './workflow-definition.ts'

export interface DraftRequest {
  definitionId: string
  definitionRevision: string
  resourceId: string
  path: string
  resourceRevision: string
  offset?: number
}

export async function readForAgent(
  host: DraftHost,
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
