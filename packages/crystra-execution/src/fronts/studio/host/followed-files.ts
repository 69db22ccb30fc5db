// The files that a workflow's state depends on. Studio looks at their times, so that its open pages follow an edit.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { rolesFilesIn } from '../../../runs/catalog/roles.ts'

const MOST_RESOURCES = 5000

/** The resources that were read for a page, with the oldest first. A resource may be any file. */
const resources = new Set<string>()

export function followResource(path: string): void {
  resources.delete(path)
  resources.add(path)
  for (const oldest of resources) if (resources.size > MOST_RESOURCES) resources.delete(oldest)
}

function stampOfFile(path: string): string {
  try {
    const found = statSync(path, { throwIfNoEntry: false })
    return `${path} ${found?.ino} ${found?.ctimeMs}`
  } catch {
    return path
  }
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((file) => join(folder, file))
  } catch {
    return []
  }
}

/** Changes with the workflow files and the roles under these folders, and with any resource that a page has read. */
export function stampOfFiles(roots: string[]): string[] {
  const workflows = roots.flatMap((root) => filesIn(join(root, 'workflows')))
  return [...workflows, ...rolesFilesIn(roots), ...resources].sort().map(stampOfFile)
}
