import { statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import type { Executor } from '@crystra/workflow/engine/ports'
import type { RunFacts } from '@crystra/workflow/engine/remote'
import type { Manifest } from '../../store/manifests.ts'
import { LIMITS } from '@crystra/workflow/language/limits'
import { allSteps } from '@crystra/workflow/language/plan'
import { referencesAt, sitesIn, sitesOf } from '@crystra/workflow/language/sites'
import { readBounded, sha256 } from '@crystra/host-kit/files'

/** An expression reads a resource from the manifest, but a command reads it from the disk. */
export function resourcesOnDisk({ files, bundle }: Manifest): RunFacts['resources'] {
  const resources = files.filter(({ kind }) => kind === 'resource')
  if (resources.length === 0) return []
  const steps = Object.values(bundle.workflows).flatMap(allSteps)
  const endings = Object.values(bundle.workflows).flatMap(({ outputs = {}, reply = '' }) =>
    sitesIn([outputs, reply], []),
  )
  const sites = [...steps.flatMap(({ file }) => [...sitesOf(file)]), ...endings]
  const reads = referencesAt(sites).filter(({ root }) => root === 'resources')
  const commands = steps.map(({ file }) => file.run?.replace(/\$\{\{.*?\}\}/gs, '') ?? '')
  return resources.filter(
    ({ path }) =>
      !reads.some(({ fields }) => fields[0] === path) || commands.some((text) => text.includes(basename(path))),
  )
}

/** No command starts while such a file differs from the one that the run began with. */
export function guardResources(execute: Executor, onDisk: RunFacts['resources'], workspace: string): Executor {
  if (onDisk.length === 0) return execute
  const checked = new Map<string, string>()

  const isIntact = (path: string, digest: string): boolean => {
    try {
      const { ino, size, ctimeNs } = statSync(path, { bigint: true })
      const stamp = `${ino} ${size} ${ctimeNs}`
      if (checked.get(path) !== stamp && sha256(readBounded(path, LIMITS.resourceBytes)) !== digest) return false
      checked.set(path, stamp)
      return true
    } catch {
      return false
    }
  }
  return (call, context) => {
    const { request } = call
    const isCommand = request.kind === 'run' || (request.kind === 'tool' && request.tool === 'bash')
    const changed = isCommand && onDisk.find((file) => !isIntact(resolve(workspace, file.path), file.sha256))
    if (!changed) return execute(call, context)
    const message = `The resource ${changed.path} has changed since the run began. Restore it and resume, or start a new run.`
    return Promise.resolve({ kind: 'failed', message, refused: true })
  }
}
