// DSH keeps the whole of a command's long output, and of a long search, in a temporary file, which outlives it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Redactor } from '../guard/redactor.ts'
import { type Kit, tell } from '../kit.ts'
import { wordsIn } from './budget.ts'

const PREFIX = 'dsh-subprocess-'
const SAVED_SEARCH = /\n\(Full grep result stored at: (.+grep-results\.txt)\. .*$/

function namesIn(folder: string, prefix: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => name.startsWith(prefix))
      .map((name) => join(folder, name))
  } catch {
    // It is another user's, or it is gone.
    return []
  }
}

/** Redacts each such file when its call ends. A background job's is still being written then, so it waits for the exit. */
export function redactSpills(ctx: Context, kit: Kit): void {
  /** By top-level call, since a script or a workflow may read the file until that ends. */
  const waiting = new Map<string, string[]>()
  const done = new Set<string>()
  /** Set by the first call, as only calls make such files. */
  let redactor: Redactor | undefined

  function redactFile(path: string): void {
    if (!redactor || done.has(path)) return
    done.add(path)
    try {
      const text = readFileSync(path, 'utf8')
      const redacted = redactor.text(text)
      if (redacted !== text) writeFileSync(path, redacted)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') tell(`${path} may hold a secret. ${messageOf(error)}`)
    }
  }

  ctx.on('tools/post-execute', async (exec, result, next) => {
    if (!kit.config.sandbox.sensitiveProtection) return next()
    redactor ??= await kit.redactor
    const root = `${exec.agent?.id} ${exec.rootCallId}`
    const { stdout, stderr } = Object(/^(?:bash|pwsh)$/.test(exec.name) && result.value)
    const paths: string[] = [...(waiting.get(root) ?? []), stdout?.spillPath, stderr?.spillPath].filter(Boolean)
    waiting.delete(root)
    if (exec.parent === undefined) paths.forEach(redactFile)
    else if (paths.length > 0) waiting.set(root, paths)
    const decision = await next()
    const content = exec.name === 'grep' && decision.kind === 'accept' ? decision.content : undefined
    const savedSearch = SAVED_SEARCH.exec(wordsIn(content ?? []))?.[1]
    if (savedSearch) redactFile(savedSearch)
    return decision
  })
  ctx.effect(() => () => {
    for (const folder of redactor ? namesIn(tmpdir(), PREFIX) : [])
      namesIn(folder, `${PREFIX}${process.pid}-`).forEach(redactFile)
  })
}
