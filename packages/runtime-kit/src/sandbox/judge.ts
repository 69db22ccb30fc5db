import { resolve } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { placeOf, realPathOf } from '@crystra/host-kit/paths'
import { type Access, commandAccesses, toolAccesses } from './accesses.ts'
import { judgeCommands } from './command-rules.ts'
import { type Operation, ruleFor } from './file-rules.ts'
import { routeTo } from './network-rules.ts'
import type { Policy } from './policy.ts'
import { readLocalCommandLine } from './shell.ts'
import { type Objection, strictest } from './verdict.ts'

export const SHELL_TOOL = /^(?:bash|pwsh|terminal_(?:open|send))$/
/** These run a model's code inside DSH's own process. */
const UNCONFINED_TOOL = /^(?:run_code|workflow|cordis_(?!inspect).*)$/

export function judgeFile({ fences, files }: Policy, operation: Operation, path: string): Objection | undefined {
  const rule = strictest(
    [ruleFor(fences, operation, path), ruleFor(files, operation, path)].filter((each) => each !== undefined),
  )
  return rule && rule.action !== 'allow'
    ? { action: rule.action, reason: `${rule.text} (${operation} ${path})`, path }
    : undefined
}

const judgeFiles = (policy: Policy, accesses: Access[]): Objection[] =>
  accesses.flatMap(
    ({ operation, path }) =>
      judgeFile(policy, operation, operation === 'delete' ? placeOf(path) : realPathOf(path)) ?? [],
  )

function judgeShell(policy: Policy, tool: string, args: JsonObject, platform: string): Objection[] {
  const { shell, rules } = policy.settings
  if (platform === 'win32' && /^(?:bash|pwsh)$/.test(tool) && tool !== shell)
    return [{ action: 'deny', reason: `shell: ${shell}` }]
  const line = readLocalCommandLine(
    String(args.command ?? args.text ?? ''),
    resolve(policy.root, String(args.workdir ?? '.')),
  )
  // Only bash's syntax is read, and what is typed into a terminal may go to any program.
  line.isOpaque ||= tool !== 'bash'
  return [...judgeCommands(rules.commands, line), ...judgeFiles(policy, commandAccesses(line))]
}

function judgeUrl({ network }: Policy, text: string): Objection[] {
  const url = URL.parse(text)
  if (!url) return []
  const { action, rule, isByDefault } = routeTo(
    network,
    url.hostname,
    Number(url.port || (url.protocol === 'http:' ? 80 : 443)),
  )
  return action === 'allow' ? [] : [{ action: isByDefault ? 'ask' : action, reason: `${rule} (${url.host})` }]
}

/** What the rules have against a call. `isFullAccess` is whether its session has no sandbox. */
export function judgeCall(
  policy: Policy,
  tool: string,
  args: JsonObject,
  isFullAccess: boolean,
  platform: string = process.platform,
): Objection[] {
  const { fault, isTrusted, settings, needsConfinement } = policy
  const deny = (reason: string): Objection[] => [{ action: 'deny', reason }]
  if (fault) return deny(`a policy that cannot be read. In settings.yaml, under runtime-kit: ${fault}`)
  if (settings.toolControl[tool] === false) return deny(`toolControl (${tool}: false)`)
  const isUnconfined = UNCONFINED_TOOL.test(tool)
  if (!isTrusted && (args.sandbox_permissions || isUnconfined)) return deny(UNTRUSTED)
  if (isUnconfined && !isFullAccess && (needsConfinement || settings.rules.commands.length > 0))
    return [{ action: 'ask', reason: `the sandbox, since ${tool} runs outside it and no rule holds for its code` }]
  if (SHELL_TOOL.test(tool)) return judgeShell(policy, tool, args, platform)
  return tool === 'web_fetch'
    ? judgeUrl(policy, String(args.url))
    : judgeFiles(policy, toolAccesses(tool, args, policy.root))
}

export const UNTRUSTED = 'workspace trust: this workspace is not trusted, so it is read-only'
