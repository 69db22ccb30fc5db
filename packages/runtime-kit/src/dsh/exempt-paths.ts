import { resolve } from 'node:path'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { readBounded } from '@crystra/host-kit/files'
import { realPathOf } from '@crystra/host-kit/paths'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { MOST_BYTES } from '../guard/marks.ts'
import type { Redactor } from '../guard/redactor.ts'
import type { Kit } from '../kit.ts'
import { compileFileRule, ruleFor } from '../sandbox/file-rules.ts'

/** A result may name very many files, and each costs a look at the disk. */
const MOST_NAMES = 2000

/** Gives the real path of a file that `sandbox.unredactedPaths` covers. A link is judged by where it leads. */
export function exemptPathsOf(kit: Kit, { agent }: ToolExecution): (name: string) => string | undefined {
  if (!agent) return () => undefined
  const policy = kit.policyAt(workspaceOf(agent))
  const rules = policy.settings.unredactedPaths.map((pattern) =>
    compileFileRule({ pattern, read: 'allow' }, policy.root),
  )
  return (name) => {
    if (rules.length === 0) return undefined
    const path = realPathOf(resolve(policy.root, name))
    const isDenied = [policy.fences, policy.files].some(
      (each) => (ruleFor(each, 'read', path)?.action ?? 'allow') !== 'allow',
    )
    return !isDenied && ruleFor(rules, 'read', path) ? path : undefined
  }
}

/** The secrets that a call's result may show: those of the exempt files that the call or its result names. */
export function exemptSecretsOf(kit: Kit, redactor: Redactor, exec: ToolExecution, result: string): Set<string> {
  if (kit.config.sandbox.unredactedPaths.length === 0) return new Set()
  const exemptPathOf = exemptPathsOf(kit, exec)
  const args = Object.values(Object(exec.arguments)).filter((value) => typeof value === 'string')
  // A file that another file's text names has not been read.
  const listed = /^(?:read|write|edit|str_replace_editor)$/.test(exec.name) ? '' : result
  const words = `${args.join(' ')} ${listed}`.match(/[^\s"'`;|&<>()=,:]+/g) ?? []
  const names = [...new Set([...args, ...words])].filter((name) => name.length < 1024).slice(0, MOST_NAMES)
  return new Set(
    names.flatMap((name) => {
      try {
        const path = exemptPathOf(name)
        return path ? redactor.secretsOf(readBounded(path, MOST_BYTES).toString()) : []
      } catch {
        // Most words name no file.
        return []
      }
    }),
  )
}
