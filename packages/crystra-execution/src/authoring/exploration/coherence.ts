// What a projection must say of itself, beyond its shape.
import { isDeepStrictEqual } from 'node:util'
import { drawingFault } from './drawing.ts'
import {
  type FlowMap,
  type TaskProjection,
  valueOf,
  type WorkflowProjection,
  type WorkflowSelection,
} from './shapes.ts'

export function repeated(ids: unknown[]): unknown {
  const seen = new Set<unknown>()
  return ids.find((id) => seen.size === seen.add(id).size)
}

/** Lists lie at most this deep in a surface. */
const DEPTH = 7

function* repeatedIds(value: unknown, depth = DEPTH): Generator<string> {
  if (typeof value !== 'object' || value === null || depth === 0) return
  const twice = Array.isArray(value) ? repeated(value.flatMap((item) => Object(item).id ?? [])) : undefined
  if (twice !== undefined) yield `The id ${JSON.stringify(twice)} is in one list twice.`
  for (const part of Object.values(value)) yield* repeatedIds(part, depth - 1)
}

export function* taskFaults({ surfaces, assets = {} }: TaskProjection): Generator<string> {
  const { plan, execution, gateContexts = [] } = assets
  yield* repeatedIds(surfaces)
  yield* repeatedIds(execution?.waves, 1)
  for (const drawing of [
    plan?.summary,
    plan?.dag,
    execution?.plan,
    ...(execution?.waves.map(({ diagram }) => diagram) ?? []),
  ]) {
    const fault = drawing && drawingFault(drawing)
    if (fault) yield `A diagram ${fault}.`
  }
  if (plan && plan.identity !== valueOf(surfaces.plan)?.identity) yield "The plan's assets are of another plan."
  const waves = new Map(valueOf(surfaces.execution)?.waves.map(({ id, identity }) => [id, identity]))
  for (const { id, identity } of execution?.waves ?? [])
    if (!isDeepStrictEqual(identity, waves.get(id))) yield `The diagram of the Wave "${id}" is of another run.`
  for (const { waveId } of execution?.selections ?? [])
    if (!waves.has(waveId)) yield `A diagram points to a Wave that is not there, "${waveId}".`
  const evidence = new Set(
    valueOf(surfaces.gate)?.gates.flatMap((gate) => gate.evidence.map(({ id }) => JSON.stringify([gate.id, id]))),
  )
  for (const { gateId, evidenceId } of gateContexts)
    if (!evidence.delete(JSON.stringify([gateId, evidenceId])))
      yield `The gate "${gateId}" has no evidence "${evidenceId}", or two contexts for it.`
}

function* linkFaults(
  nodes: { id: string; parent?: string }[] = [],
  edges: { from: string; to: string }[] = [],
): Generator<string> {
  const ids = new Set(nodes.map(({ id }) => id))
  for (const id of [...edges.flatMap(({ from, to }) => [from, to]), ...nodes.flatMap(({ parent }) => parent ?? [])])
    if (!ids.has(id)) yield `A graph points to a node that is not there, "${id}".`
}

export function* workflowFaults(
  { entry, surfaces }: WorkflowProjection,
  selection: WorkflowSelection,
): Generator<string> {
  if (entry.definitionId !== selection.definitionId || entry.revision !== selection.definitionRevision)
    yield 'Its entry is of another workflow or revision.'
  yield* repeatedIds(surfaces)
  const learned = valueOf(surfaces.crystallization)
  const maps: (FlowMap | undefined)[] = [valueOf(surfaces.studio)?.ir, learned?.before, learned?.after]
  for (const map of maps) yield* linkFaults(map?.nodes, map?.edges)
  const { workspace, catalog = [] } = valueOf(surfaces.resources) ?? {}
  yield* linkFaults(workspace?.nodes, workspace?.edges)
  const contents = new Map(workspace?.files.map(({ path, content }) => [path, content]))
  if (workspace && contents.size < workspace.files.length) yield 'It has two files with one path.'
  for (const { path, content } of catalog.flatMap(({ files }) => files))
    if ((contents.get(path) ?? content) !== content) yield `It has two contents for ${path}.`
}
