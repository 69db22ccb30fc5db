import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import type { FileRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { LIMITS } from '@crystra/workflow/language/limits'
import { formatBytes } from '@crystra/host-kit/text'
import { fileValue, type Found } from '@crystra/workflow/language/change/index'
import type { StepContext } from './step-context.ts'

/** What a path held, or else the outcome of a read that was denied or went wrong. */
export type Look = { kind: 'seen'; found: Found } | Outcome

/** The host's read fails with these on something that is there, but holds no text. */
const HOLDS_NO_TEXT = new Set(['FS_NOT_REGULAR_FILE', 'FS_NOT_TEXT'])

/** Does a `file` step through the host's tools. */
export async function runFile({ path }: FileRequest, step: StepContext): Promise<Outcome> {
  try {
    const look = await lookAt(path, step)
    return look.kind === 'seen' ? { kind: 'done', value: fileValue(look.found) } : look
  } catch (error) {
    return { kind: 'failed', message: messageOf(error) }
  }
}

/** The host's read, which the rules judge, and then the bytes, since that read caps lines and drops their ends. */
export async function lookAt(path: string, step: StepContext): Promise<Look> {
  const { signal, parent } = step
  const { cwd } = parent.agent.session.header
  const fs = parent.agent.ctx.get('fs')
  if (!fs) throw new CrystraError('This profile has no file tools.')
  if (path.trim() === '') throw new CrystraError('The path is empty.')

  const info = await statOf(path, step)
  const read = await step.call('read', { file_path: path }, { isQuiet: info?.type !== 'file' })
  if (read.kind === 'failed' && !read.refused) {
    if (HOLDS_NO_TEXT.has(read.code ?? '')) return { kind: 'seen', found: 'folder' }
    if (read.code === 'FS_NOT_FOUND') {
      // A link that leads nowhere still takes the name.
      const link = await fs.lstat(path, { cwd }, signal)
      return { kind: 'seen', found: link && 'folder' }
    }
  }
  if (read.kind !== 'done') return read
  if ((info?.size ?? 0) > LIMITS.outputBytes) {
    throw new CrystraError(`${path} is over ${formatBytes(LIMITS.outputBytes)}. Use a command for it.`)
  }
  return { kind: 'seen', found: await bytesAt(path, step) }
}

/** Whatever goes wrong here goes wrong in the host's read too, which tells it apart from a missing file. */
export async function statOf(
  path: string,
  { signal, parent: { agent } }: StepContext,
): Promise<{ type: string; size?: number } | undefined> {
  const fs = agent.ctx.get('fs')
  return fs
    ?.resolve(path, { cwd: agent.session.header.cwd, signal })
    .then((target) => fs.stat(target, signal))
    .catch(() => undefined)
}

/** Only for a file that the host's read has just been allowed to read. */
export async function bytesAt(
  path: string,
  { signal, parent: { agent } }: StepContext,
): Promise<Uint8Array | undefined> {
  const fs = agent.ctx.get('fs')
  return fs?.readBytes(await fs.resolve(path, { cwd: agent.session.header.cwd, signal }), signal, LIMITS.outputBytes)
}
