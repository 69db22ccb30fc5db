import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import type { ChangeRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { changeFound } from '@crystra/workflow/language/change/index'
import { lookAt } from './run-file.ts'
import type { StepContext } from './step-context.ts'

/** The latest change of each file that is under way. */
const underWay = new Map<string, Promise<unknown>>()

/** Does a `change` step. */
export function runChange(request: ChangeRequest, step: StepContext): Promise<Outcome> {
  return inTurnFor(request.path, step, () => readAndWrite(request, step))
}

/** Changes of one file take turns, or the later write would drop the earlier one's edits. */
export async function inTurnFor(path: string, step: StepContext, change: () => Promise<Outcome>): Promise<Outcome> {
  const file = resolve(step.parent.agent.session.header.cwd ?? '', path)
  const turn = (underWay.get(file) ?? Promise.resolve()).then(change, change)
  underWay.set(file, turn)
  const outcome = await turn.finally(() => underWay.get(file) === turn && underWay.delete(file))
  // The host replaces a file whole or not at all, so a change that was seen to fail has left it as it was.
  return outcome.kind === 'failed' && !outcome.uncertain ? { ...outcome, hadNoEffect: true } : outcome
}

/** The host's `edit` drops a BOM and evens out line ends, so the whole file goes through its `write`. */
async function readAndWrite({ path, edits }: ChangeRequest, step: StepContext): Promise<Outcome> {
  let change: ReturnType<typeof changeFound>
  try {
    const look = await lookAt(path, step)
    if (look.kind !== 'seen') return look
    change = changeFound(path, look.found, edits)
  } catch (error) {
    return { kind: 'failed', message: messageOf(error) }
  }
  const { content, value } = change
  const written = value.changed ? await step.call('write', { file_path: path, content }) : undefined
  return written && written.kind !== 'done' ? written : { kind: 'done', value }
}
