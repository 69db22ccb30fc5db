// An editor finds the schema by a relative path in the workspace, which works offline and in every clone.
import { lstatSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { WORKFLOW_SCHEMA } from '@crystra/workflow/language/schema'
import type { Catalog } from './catalog.ts'

const SCHEMA_FILE = 'workflow.schema.json'

/** The first line of a file in `.crystra/workflows`. */
export const SCHEMA_LINE = `# yaml-language-server: $schema=../${SCHEMA_FILE}\n`

/** Writes the schema that the line names, or brings it up to date. Gives what the person should know of that. */
export function keepEditorSchema(catalog: Catalog): string | undefined {
  const path = join(catalog.roots[0], SCHEMA_FILE)
  const shown = catalog.show(path)
  try {
    const found = lstatSync(path, { throwIfNoEntry: false })
    const earlier = found?.isFile() ? readFileSync(path, 'utf8') : ''
    if (found && !earlier.includes(JSON.stringify(WORKFLOW_SCHEMA.title)))
      return `${shown} is a link, or not Crystra's schema, so it stays as it is. Your editor will read that.`
    // A formatter, or git's line ends, may have changed its layout.
    const text = `${JSON.stringify(WORKFLOW_SCHEMA, null, 2)}\n`
    if (earlier.replace(/\s/g, '') === text.replace(/\s/g, '')) return undefined
    writeFileSync(path, text)
    return `${found ? 'Updated' : 'Wrote'} ${shown}, by which an editor checks workflows. Commit it with them.`
  } catch (error) {
    return `Cannot write ${shown}, by which an editor checks workflows: ${messageOf(error)}.`
  }
}
