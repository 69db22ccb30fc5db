import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type Circumstances, hintsFor, REDIRECT_REMOVED } from '../sandbox/file-hints.ts'
import type { GitWatch } from '../sandbox/git-watch.ts'

/** Adds to a command's result why git's folder, a cache or a file's owner could not be changed. */
export function addFileHints(
  ctx: Context,
  gitWatch: GitWatch,
  circumstancesOf: (exec: ToolExecution) => Circumstances | undefined,
): void {
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const circumstances = circumstancesOf(exec)
    const wasTampered = !!circumstances?.gitFolder && gitWatch.wasTampered(circumstances.gitFolder)
    if (!circumstances || decision.kind !== 'accept' || 'value' in decision) return decision
    const { stdout, stderr } = Object(result.value)
    const output = [stderr, stdout].map((stream) => String(stream?.text ?? '').slice(-64_000)).join('\n')
    const text = [...hintsFor(output, circumstances), ...(wasTampered ? [REDIRECT_REMOVED] : [])]
      .map((hint) => `\n[sandbox: ${hint}]`)
      .join('')
    return text ? { ...decision, content: [...(decision.content ?? result.content), { type: 'text', text }] } : decision
  })
}
