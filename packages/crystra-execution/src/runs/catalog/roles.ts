import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Route } from '@crystra/workflow/language/bundle'
import { documentChecker } from '@crystra/workflow/language/json-schema'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { readYaml } from '@crystra/workflow/language/yaml-source'
import type { Catalog } from './catalog.ts'
import { readYamlText } from './files.ts'

const name = { type: 'string', minLength: 1 }
const checkRoles = documentChecker({
  type: 'object',
  additionalProperties: {
    type: 'object',
    properties: { provider: name, model: name },
    required: ['provider', 'model'],
    additionalProperties: false,
  },
})

/** The files that may bind roles, with the one that wins last. */
export const rolesFilesIn = (roots: string[]): string[] =>
  roots.toReversed().flatMap((root) => ['roles.yml', 'roles.yaml'].map((file) => join(root, file)))

/** Reads the model of each role. Where both name a role, the workspace's file wins over the user's. */
export function readRoles(catalog: Catalog): Map<string, Route> {
  const bindings = rolesFilesIn(catalog.roots)
    .filter((path) => existsSync(path))
    .flatMap((path) => {
      const { data, traps, locate } = readYaml(readYamlText(path, catalog.show(path)), catalog.show(path))
      const problems = [...traps, ...checkRoles(data ?? {}).map(locate)]
      if (problems.length > 0) throw new InvalidFileError(problems)
      return Object.entries((data ?? {}) as unknown as Record<string, Route>)
    })
  return new Map(bindings.map(([role, { provider, model }]) => [role, { provider, model }]))
}
