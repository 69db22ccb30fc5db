// What the charters in force withhold from a session.
import { join, resolve } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import type { Charter } from './charter.ts'
import { roleOf } from './roles.ts'
import { isApproved } from './terms.ts'

/** They change nothing but the conversation, or start agents whose own calls are judged. */
export const TALKING_TOOL =
  /^(?:work_charter_\w+|workstream_\w+|ask_user_question|todo_write|skill|exit_plan_mode|(?:create|update)_goal|subagent(?:_fork)?|ralph|send_message|interrupt_agent|job_kill|report|structured_output)$/
/** They run a model's code inside DSH, where no path can be withheld. */
export const UNCONFINED_TOOL = /^(?:run_code|workflow|cordis_(?!inspect).*|terminal_send)$/

const PATH_ARGUMENT = new Map([
  ['write', 'file_path'],
  ['edit', 'file_path'],
  ['str_replace_editor', 'path'],
])

/** Where a tool writes that takes no path. The execution plugin's tool is a write only when it saves a workflow. */
const FIXED_PATH = new Map([['crystra_run', '.crystra/workflows']])

/** A link inside the scope gives no way out of the workspace. */
export const scopeOf = ({ workspace, contract }: Charter): string[] =>
  contract.scope.map((path) => realPathOf(resolve(workspace, path))).filter((path) => isInside(path, workspace))

/** The paths that all of these allow. */
export function commonScope(charters: Charter[]): string[] {
  const scopes = charters.map(scopeOf)
  return [...new Set(scopes.flat())].filter((path) =>
    scopes.every((scope) => scope.some((allowed) => isInside(path, allowed))),
  )
}

/** The folders of the scope, which may not exist yet. */
export const foldersOf = ({ workspace, contract }: Charter): string[] =>
  contract.scope.flatMap((path) => (path.endsWith('/') ? realPathOf(join(workspace, path.slice(0, -1))) : []))

/** Any role may run a repeatable check that the user approved, with the workspace read-only. */
function isCheck(charter: Charter, sessionId: string, { tool, args }: { tool: string; args: JsonObject }): boolean {
  const isDeclared = charter.evidence.some(
    ({ kind, command }) => kind === 'repeatable' && command?.trim() === String(args.command).trim(),
  )
  return tool === 'bash' && isDeclared && !args.workdir && roleOf(charter, sessionId) !== undefined
}

/** The charter as it binds this session's commands. */
export const seenBy = (charter: Charter, sessionId: string): Charter =>
  charter.writer === sessionId ? charter : { ...charter, contract: { ...charter.contract, scope: [] } }

/** Why this session may not make a call that changes state. `members` are the workstream's, if that is open and can be read. */
export function objectionOf(
  charter: Charter,
  members: string[] | undefined,
  sessionId: string,
  call: { tool: string; args: JsonObject; cwd: string },
): string | undefined {
  if (charter.state === 'paused') return `it is paused (${charter.pauseReason})`
  if (!isApproved(charter)) return 'its approval does not match its contract'
  if (charter.writer !== sessionId && !isCheck(charter, sessionId, call))
    return `only its writer, ${charter.writer}, may change anything. This session can read, search and send messages`
  if (!members) return 'its workstream is closed or cannot be read'
  if (!members.includes(sessionId)) return 'this session has left its workstream'
  if (call.args.sandbox_permissions === 'danger-full-access') return 'full access would reach outside its scope'
  const path = FIXED_PATH.get(call.tool) ?? call.args[PATH_ARGUMENT.get(call.tool) ?? '']
  const isOutside =
    typeof path === 'string' &&
    !scopeOf(charter).some((allowed) => isInside(realPathOf(resolve(call.cwd, path)), allowed))
  return isOutside ? `${path} is outside its scope (${charter.contract.scope.join(', ')})` : undefined
}

/** The host's runner with the workspace's grant replaced by these. Nothing for a runner that is not known. */
export function narrowed(
  argv: readonly string[],
  workspace: string,
  paths: string[],
  privateTemp: () => string,
): string[] | undefined {
  const at = argv.findIndex((word, index) => /^--(?:rw|bind)$/.test(word) && argv[index + 1] === workspace)
  if (at < 0) return undefined
  const isLandlock = argv[at] === '--rw'
  const grants = paths.flatMap((path) => (isLandlock ? ['--rw', path] : ['--bind', path, path]))
  if (!isLandlock) return argv.toSpliced(at, 3, '--ro-bind', workspace, workspace, ...grants)
  const result = argv.toSpliced(at, 2, ...grants)
  // Landlock's grant of /tmp would cover a workspace inside it.
  if (!isInside(workspace, '/tmp')) return result
  const temp = privateTemp()
  const end = result.indexOf('--')
  return result
    .map((word, index) => (index < end && word === '/tmp' ? temp : word))
    .toSpliced(end + 1, 0, 'env', `TMPDIR=${temp}`)
}
