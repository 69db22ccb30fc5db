import { type Json, mapStrings } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { fileChangeOf, withFileTexts } from '../guard/marks.ts'
import { conceal, marksIn, originalsIn, restore } from '../guard/restore.ts'
import type { Kit } from '../kit.ts'
import { contentOf } from './file-content.ts'

/** Gives a file tool the real value of each mark that came from its file. Only the tool sees it: no rule, log or audit does. */
export function restoreMarks(ctx: Context, kit: Kit): void {
  async function runRestored(
    exec: ToolExecution,
    next: () => Promise<ToolExecutionResult>,
  ): Promise<ToolExecutionResult> {
    const args = (exec.arguments ?? null) as Json
    const change = fileChangeOf(exec.name, args)
    const marks = change ? marksIn(`${change.old} ${change.text}`) : []
    if (!change || marks.length === 0 || !kit.config.sandbox.sensitiveProtection) return next()
    const originals = originalsIn((await contentOf(exec, change.path)) ?? '', marks, await kit.redactor)
    Reflect.set(
      exec,
      'arguments',
      withFileTexts(args, (text) => restore(text, originals)),
    )
    const result = await next().finally(() => Reflect.set(exec, 'arguments', args))
    // An error may quote the text that was not found, with no label beside the secret.
    return result.isError ? (mapStrings(result as never, (text) => conceal(text, originals)) as never) : result
  }
  ctx.on('tools/execute', runRestored)
}
