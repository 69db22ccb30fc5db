import { isUtf8 } from 'node:buffer'
import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { readBounded, toText } from '@crystra/host-kit/files'
import type { Bundle, Route } from '@crystra/workflow/language/bundle'
import { checkCall, stepsWithPaths } from '@crystra/workflow/language/check/calls'
import { markUndecodable } from '@crystra/workflow/language/undecodable'
import { LIMITS } from '@crystra/workflow/language/limits'
import { type Finding, InvalidFileError, type Path } from '@crystra/workflow/language/problem'
import { suggest } from '@crystra/workflow/language/suggest'
import type { FrozenFile, Manifest } from '../../store/manifests.ts'
import type { Catalog, WorkflowSource } from './catalog.ts'
import { digestOf } from './digest.ts'
import { readRoles } from './roles.ts'

export type { Manifest }

export const loadManifest = (catalog: Catalog, path: string): Manifest => manifestOf(catalog, catalog.read(path))

/** Reads a workflow with those that it calls, its resources and its roles, and checks that they fit together. */
export function manifestOf(catalog: Catalog, main: WorkflowSource): Manifest {
  const sources = new Map<string, WorkflowSource>()
  const files: FrozenFile[] = []
  const resources = new Map<string, string>()
  const roles = new Map<string, Route>()
  let boundRoles: Map<string, Route> | undefined

  function add(source: WorkflowSource, callers: string[]): WorkflowSource {
    sources.set(source.file.name, source)
    files.push({ kind: 'workflow', path: source.file.name, sha256: digestOf(source.text) })
    const findings = (source.file.resources ?? []).flatMap((resource, index) =>
      addResource(resource, ['resources', index]),
    )
    for (const [step, at] of stepsWithPaths(source.file)) {
      if (step.agent?.role) findings.push(...addRole(step.agent.role, [...at, 'agent', 'role']))
      if (!step.workflow) continue
      const callee = findCallee(step.workflow, source, [...callers, source.file.name])
      findings.push(
        ...(typeof callee === 'string'
          ? [{ path: [...at, 'workflow'], message: callee }]
          : checkCall(step, at, callee.file)),
      )
    }
    if (findings.length > 0) throw new InvalidFileError(findings.map(source.locate))
    return source
  }

  /** Gives the workflow that a step calls, or a sentence that says why it cannot be called. */
  function findCallee(name: string, caller: WorkflowSource, callers: string[]): WorkflowSource | string {
    if (callers.includes(name))
      return `Workflows cannot call each other in a circle: ${[...callers, name].join(' → ')}.`
    const found = catalog.find(name, caller.path)
    if (!found) return `There is no workflow "${name}".${suggest(name, catalog.names())}`
    const known = sources.get(name)
    if (known)
      return known.path === found
        ? known
        : `"${name}" means ${catalog.show(found)} here, but ${catalog.show(known.path)} elsewhere.`
    if (files.length >= LIMITS.filesPerWorkflow) return TOO_MANY_FILES
    const callee = catalog.read(found)
    return callee.file.name === name ? add(callee, callers) : `${catalog.show(found)} is named "${callee.file.name}".`
  }

  function addResource(resource: string, at: Path): Finding[] {
    if (resources.has(resource)) return []
    if (files.length >= LIMITS.filesPerWorkflow) return [{ path: at, message: TOO_MANY_FILES }]
    try {
      const place = resolve(catalog.workspace, resource)
      catalog.onResource?.(place)
      const bytes = catalog.overlay.get(place) ?? readBounded(place, LIMITS.resourceBytes)
      resources.set(resource, isUtf8(bytes) ? toText(bytes) : markUndecodable(toText(bytes)))
      files.push({ kind: 'resource', path: resource, sha256: digestOf(bytes) })
      return []
    } catch (error) {
      return [
        { path: at, message: `Cannot read "${resource}": ${messageOf(error)}. The path starts at the workspace.` },
      ]
    }
  }

  function addRole(role: string, at: Path): Finding[] {
    const route = (boundRoles ??= readRoles(catalog)).get(role)
    if (route) roles.set(role, route)
    const advice = `Add "${role}: { provider: …, model: … }" to .crystra/roles.yaml.${suggest(role, [...boundRoles.keys()])}`
    return route ? [] : [{ path: at, message: `The role "${role}" is not bound. ${advice}` }]
  }

  add(main, [])
  const byName = <Value>(pick: (source: WorkflowSource) => Value): Record<string, Value> =>
    Object.fromEntries([...sources].map(([name, source]) => [name, pick(source)]))
  const bundle: Bundle = {
    main: main.file.name,
    workflows: byName(({ file }) => file),
    resources: Object.fromEntries(resources),
    roles: Object.fromEntries(roles),
  }
  return { digest: digestOf(JSON.stringify([files, bundle.roles])), files, sources: byName(({ text }) => text), bundle }
}

const TOO_MANY_FILES = `A workflow depends on at most ${LIMITS.filesPerWorkflow} files.`
