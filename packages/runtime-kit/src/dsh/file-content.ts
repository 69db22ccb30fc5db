import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { MOST_BYTES } from '../guard/marks.ts'

/** What a file that a call names holds. Empty when there is no such file, and undefined when that cannot be known. */
export async function contentOf({ agent }: ToolExecution, name: string): Promise<string | undefined> {
  const path = resolve(agent ? workspaceOf(agent) : '', name)
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isFile()) return ''
  return stats.size <= MOST_BYTES ? readFile(path, 'utf8').catch(() => undefined) : undefined
}
