// Real tasks and workflows, as the bodies of projections. A text is redacted before it is cut or indented, which hides a secret's form.
import { redact } from '@crystra/host-kit/redaction'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { diagramOf } from '@crystra/workflow/language/diagram'
import type { Crystra } from '../../runs/crystra.ts'
import type { Manifest } from '../../store/manifests.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import type { Definition } from '../drafts/definition.ts'
import { relationsOf } from '../drafts/relations.ts'
import {
  available,
  type FlowMap,
  MOST,
  type TaskProjection,
  unavailable,
  valueOf,
  type WorkflowProjection,
} from '../exploration/shapes.ts'
import { overviewOf } from '../tasks/overview.ts'
import { planIdentityOf } from '../tasks/surfaces.ts'
import { asWritten } from '../tasks/task-file.ts'
import { drawingOf, mapOf } from './draw.ts'

/** The graph as Studio draws it, with called workflows and sources, if the format has room for that. */
function fullMapOf(title: string, { bundle, sources }: Manifest): FlowMap | undefined {
  const map = mapOf(title, diagramOf(workflowIn(bundle), redact, { workflows: bundle.workflows, sources }))
  return map.nodes.length <= MOST.nodes && map.edges.length <= MOST.edges ? map : undefined
}

export function projectTask(
  crystra: Crystra,
  workspace: string,
  task: TaskRevision,
): Pick<TaskProjection, 'surfaces' | 'assets'> {
  const { surfaces, plan } = overviewOf(crystra, workspace, task)
  if (!plan) return { surfaces }
  const { bundle, sources } = plan
  const diagram = diagramOf(workflowIn(bundle), redact)
  const dag = drawingOf(diagram)
  const summary = drawingOf({ nodes: diagram.nodes.filter(({ kind }) => kind === 'workflow'), links: [] })
  const documentMarkdown = Object.entries(sources)
    .map(([name, text]) => `## ${name}\n\n${redact(text).trimEnd().replace(/^/gm, '    ')}\n`)
    .join('\n')
  const waves = valueOf(surfaces.execution)?.waves
  const execution = waves && {
    plan: dag,
    selections: waves.map(({ id }) => ({ nodeId: id, waveId: id })),
    waves: waves.map(({ id, identity }) => ({
      id,
      identity,
      diagram: drawingOf(diagramOf(workflowIn(bundle, identity.workflow), redact)),
    })),
  }
  return {
    surfaces,
    assets: {
      plan: {
        identity: planIdentityOf(task),
        summary,
        dag,
        map: fullMapOf(task.name, asWritten(plan, task.text)),
        documentMarkdown,
      },
      execution,
    },
  }
}

export function projectWorkflow(
  { id, revision, files }: Definition,
  manifest: Manifest,
): Pick<WorkflowProjection, 'entry' | 'surfaces'> {
  const { bundle } = manifest
  const file = workflowIn(bundle)
  const { nodes, links } = relationsOf(bundle)
  return {
    entry: { definitionId: id, revision, title: id, status: 'DRAFT', isLatest: true, purpose: file.description },
    surfaces: {
      studio: available({ ir: fullMapOf(id, manifest) ?? mapOf(id, diagramOf(file, redact)), groups: [] }),
      resources: available({
        workspace: {
          title: id,
          root: '.',
          version: revision,
          files: files.map(({ path, content }) => ({ path, content, internal: false, truncated: false })),
          nodes,
          edges: links,
        },
        catalog: files.map(({ resourceId, path, content }) => ({
          id: resourceId,
          name: path,
          path,
          group: '',
          purpose: '',
          aliases: [],
          files: [{ path, content, internal: false }],
        })),
      }),
      crystallization: unavailable('An export leaves out the recorded turns.'),
    },
  }
}
