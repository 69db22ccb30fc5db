import { resolve } from 'node:path'
import { realPathOf } from '@crystra/host-kit/paths'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Kit } from '../kit.ts'
import { OPERATIONS } from '../sandbox/file-rules.ts'
import { judgeFile, UNTRUSTED } from '../sandbox/judge.ts'
import type { Policy } from '../sandbox/policy.ts'
import { policyFor } from './sandbox-policy.ts'
import type { Confiner } from './sandbox-shell.ts'

const REFUSAL = /^.*(?:permission denied|read-only file system|device or resource busy).*$/gim
const NO_ROUTE = /network is unreachable|could not resolve|name resolution|ENETUNREACH|EAI_AGAIN/i
const MOST_LINES = 20
const DIRECT =
  'A direct connection failed. By the network rules, commands reach other machines only through the proxy in $HTTPS_PROXY, ' +
  'which asks the user, and this program did not use it. Point the program at that proxy, or use one that follows it, such as ' +
  'git with an https:// remote in place of ssh. The user can also approve full access for the command, or open the network ' +
  'with networkDefault: allow and no deny or ask rule, under runtime-kit.sandbox in settings.yaml.'
const NO_LISTENER =
  'A connection to localhost was refused: nothing that commands may reach listens on that port. ' +
  'Another session has a network of its own, and so has a workflow that declares hosts. ' +
  'To reach a server in one of those, the user can run /runtime_kit_config --allow localhost:PORT'

const TRACKED =
  'A rule hides that file. Add it to .gitignore or, if git tracks it, run git update-index --skip-worktree FILE'

/** The rules behind the refusals that a command printed. */
function rulesBehind(policy: Policy, cwd: string, output: string): string[] {
  const lines = output
    .matchAll(REFUSAL)
    .take(MOST_LINES)
    .map(([line]) => line.slice(0, 1000))
    .toArray()
  const names = new Set(lines.flatMap((line) => line.split(/: |['"‘’]| (?=\S+: )/)).filter(Boolean))
  return [...names].flatMap((name) => {
    const path = realPathOf(resolve(cwd, name))
    const [objection] = OPERATIONS.flatMap((operation) => judgeFile(policy, operation, path) ?? [])
    return objection ? `Denied by ${objection.reason}.` : []
  })
}

/** The operating system refuses without saying why. This names the rule, in the result. */
export function explainDenials(ctx: Context, kit: Kit, confiner: Confiner): void {
  const notices = new WeakMap<ToolExecution, string[]>()

  ctx.on('tools/execute', async (exec, next) => {
    const plan = confiner.plans.get(exec)
    const { network } = plan ?? {}
    const before = network?.namespace?.failures()
    const start = performance.now()
    const result = await next()
    const policy = policyFor(kit, exec.agent?.session)
    const { exitCode, stdout, stderr, sandbox } = Object(result.value)
    const found: string[] = []
    if (!policy.isTrusted && (sandbox?.denied || result.error?.info?.code === 'FS_SANDBOX_DENIED'))
      found.push(`Denied by ${UNTRUSTED}.`)
    const output = plan
      ? `${String(stderr?.text ?? '').slice(-64_000)}\n${String(stdout?.text ?? '').slice(-64_000)}`
      : ''
    if (plan)
      found.push(...rulesBehind(policy, resolve(policy.root, String(Object(exec.arguments).workdir ?? '.')), output))
    if (output.includes('can only add regular files')) found.push(TRACKED)
    found.push(...(network?.bridge?.explainBusyPorts(String(Object(exec.arguments).command), output) ?? []))
    const after = network?.namespace?.failures()
    // Where the resolver is on loopback, a program that ignores the proxy fails already at looking the name up.
    const wentDirect = before && after && (after.unrouted > before.unrouted || after.unheard > before.unheard)
    // A command that waits for a server of its own to start is refused too, and then succeeds.
    if (wentDirect || (before && after && exitCode !== 0 && after.refused > before.refused)) {
      if (wentDirect) network?.gate.record('a direct connection, which has no way out', 'denied')
      if (exitCode !== 0 || NO_ROUTE.test(output)) found.push(wentDirect ? DIRECT : NO_LISTENER)
    }
    const gate = (network ?? (exec.agent && confiner.networkOf(exec.agent)))?.gate
    const own = network?.gate.noticesSince(start) ?? []
    const isShownByRun = ctx.bail('crystra/sandbox-notices/1', exec, [...found.map((text) => ({ text })), ...own])
    // The model reads no nested call's result. What happened in one, or in a background job, goes with its next result.
    const shown = exec.parent ? own : [...new Set([...own, ...(gate?.untoldNotices() ?? [])])]
    if (!exec.parent || isShownByRun) gate?.markTold(shown)
    notices.set(exec, [...found, ...shown.map(({ text }) => text)])
    return result
  })

  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const lines = (notices.get(exec) ?? []).slice(0, 5).map((notice) => `[sandbox: ${notice}]`)
    if (lines.length === 0 || decision.kind !== 'accept' || 'value' in decision) return decision
    return {
      ...decision,
      content: [...(decision.content ?? result.content), { type: 'text', text: `\n${lines.join('\n')}` }],
    }
  })
}
