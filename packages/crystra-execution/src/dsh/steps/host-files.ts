import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { CrystraError } from '@crystra/host-kit/errors'
import { LIMITS } from '@crystra/workflow/language/limits'
import { checkSize } from '@crystra/workflow/steps/disk/disk'
import type { Files, Look } from '@crystra/workflow/steps/files'
import type { StepContext } from './step-context.ts'

/** The host's read fails with these on something that is there, but holds no text. */
const HOLDS_NO_TEXT = new Set(['FS_NOT_REGULAR_FILE', 'FS_NOT_TEXT'])

/** The files of `file` and `change` steps, through the host's tools. */
export function hostFiles(step: StepContext): Files {
  return {
    root: workspaceOf(step.parent.agent),
    look: (path) => lookAt(path, step),
    // The host's `edit` drops a BOM and evens out line ends, so the whole file goes through its `write`.
    write: (path, content) => step.call('write', { file_path: path, content }),
  }
}

/** The host's read, which the rules judge, and then the bytes, since that read caps lines and drops their ends. */
async function lookAt(path: string, step: StepContext): Promise<Look> {
  const { signal, parent } = step
  const { cwd } = parent.agent.session.header
  const fs = parent.agent.ctx.get('fs')
  if (!fs) throw new CrystraError('This profile has no file tools.')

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
  checkSize(path, info?.size ?? 0)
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
