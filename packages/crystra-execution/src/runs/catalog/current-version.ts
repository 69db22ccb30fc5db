import { UsageError } from '@crystra/host-kit/errors'
import type { Catalog } from './catalog.ts'
import { digestOf } from './digest.ts'
import { readYamlText } from './files.ts'
import { loadManifest, type Manifest } from './manifest.ts'

/** A workflow as it is on disk. One that does not load has no manifest, but its digest still tells one edit from the next. */
export function currentVersion(catalog: Catalog, name: string): { digest: string; manifest?: Manifest } {
  const manifest = unlessInvalid(() => loadManifest(catalog, catalog.pathOf(name)))
  if (manifest) return { digest: manifest.digest, manifest }
  return { digest: digestOf(unlessInvalid(() => readYamlText(catalog.pathOf(name), name)) ?? '') }
}

function unlessInvalid<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof UsageError) return undefined
    throw error
  }
}
