import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { readBounded } from '@crystra/host-kit/files'
import { unusualSecrets } from '@crystra/host-kit/redaction/unusual'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { MOST_BYTES } from '../guard/marks.ts'
import type { Redactor } from '../guard/redactor.ts'

/** Each page of a file costs a scan of the whole, so a larger file's pages are judged alone. */
const MOST_BYTES_PER_PAGE = 2 ** 20

const pathOf = ({ agent }: ToolExecution, name: string): string => resolve(agent ? workspaceOf(agent) : '', name)

/** What a file that a call names holds. Empty when there is no such file, and undefined when that cannot be known. */
export async function contentOf(exec: ToolExecution, name: string): Promise<string | undefined> {
  const path = pathOf(exec, name)
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isFile()) return ''
  return stats.size <= MOST_BYTES ? readFile(path, 'utf8').catch(() => undefined) : undefined
}

/** A later page of a file, or an edit's diff, may show a secret without its label. Gives the secrets of that file. */
export function secretsOutOfView(redactor: Redactor, exec: ToolExecution): string[] {
  const { file_path, path = file_path, offset } = Object(exec.arguments)
  const showsPart = exec.name === 'read' ? offset > 1 : /^(?:write|edit|str_replace_editor)$/.test(exec.name)
  if (!showsPart || typeof path !== 'string') return []
  try {
    const file = readBounded(pathOf(exec, path), MOST_BYTES_PER_PAGE).toString()
    return unusualSecrets(redactor.locate(file), file)
  } catch {
    // It is missing or too large.
    return []
  }
}
