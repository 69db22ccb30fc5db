import { basename } from 'node:path'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { type Diagram, diagramWithSources } from '@crystra/workflow/language/diagram'
import { planOf, type Step } from '@crystra/workflow/language/plan'
import { referencesAt, sitesOf } from '@crystra/workflow/language/sites'
import type { Manifest } from '../../store/manifests.ts'

export interface Relations {
  nodes: { id: string; label: string; kind: string }[]
  links: { from: string; to: string; label: string }[]
  /** It says where each step is written. An exploration file has none. */
  diagram?: Diagram
}

/** A step `reads` a resource in an expression, or `names` its file. What a script then opens is not known. */
export function relationsOf(bundle: Bundle): Relations {
  const file = workflowIn(bundle)
  const resources = [...new Set(file.resources)]
  const relations: Relations = {
    nodes: resources.map((path) => ({ id: `resource:${path}`, label: path, kind: 'resource' })),
    links: [],
  }
  function add(steps: Step[], prefix: string): void {
    for (const step of steps) {
      const id = prefix + step.id
      const read = referencesAt(sitesOf(step.file)).flatMap(({ root, fields }) =>
        root === 'resources' ? fields.slice(0, 1) : [],
      )
      const words = new Set(JSON.stringify({ ...step.file, steps: undefined }).split(/\\[nt"]|[\s"'`=;|&()<>/]/))
      const text = JSON.stringify([step.file.run, step.file.with])
      const used = resources.filter(
        (path) => read.includes(path) || words.has(basename(path)) || (path.includes(' ') && text.includes(path)),
      )
      if (used.length > 0) relations.nodes.push({ id, label: id, kind: step.kind })
      for (const path of used)
        relations.links.push({ from: id, to: `resource:${path}`, label: read.includes(path) ? 'reads' : 'names' })
      add(step.children, `${id}.`)
    }
  }
  add([...planOf(file).steps, ...planOf(file).finally], '')
  return relations
}

export const relationsWithSources = (manifest: Manifest): Relations => ({
  ...relationsOf(manifest.bundle),
  diagram: diagramWithSources(manifest),
})
