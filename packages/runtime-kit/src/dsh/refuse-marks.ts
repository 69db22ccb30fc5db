import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import type { Json } from '@crystra/host-kit/json'
import { REDACTED, withoutTags } from '@crystra/host-kit/redaction/mark'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import {
  addsMark,
  copiesShown,
  type FileChange,
  fileChangeOf,
  pathsIn,
  REFUSALS,
  replacesSecret,
  writtenBy,
} from '../guard/marks.ts'
import { findPassages, WITHHELD, withhold } from '../guard/passages.ts'
import type { Redactor } from '../guard/redactor.ts'
import { exposesSecret, fileAfter, lineOfDropped, marksIn, originalsIn, restore } from '../guard/restore.ts'
import { trackedQuotations } from '../guard/shown-from.ts'
import type { Kit } from '../kit.ts'
import { exemptPathsOf } from './exempt-paths.ts'
import { contentOf } from './file-content.ts'

/** These only talk, or make calls that are judged in their turn. */
const WRITES_NO_FILE =
  /^(?:todo_write|ask_user_question|exit_plan_mode|(?:create|update)_goal|subagent\w*|send_message|workstream_\w+|report|structured_output|workflow|ralph|run_code)$/
/** Redacted after a label, and too short for the redactor to remember. */
const PROBE = 'probe1234'

interface Call {
  exec: ToolExecution
  args: Json
  /** The model wrote the call's marks. In any other call a mark is data that a program passes on. */
  isFromModel: boolean
  /** The values that the model has itself put in files, such as a test's password. It may replace those freely. */
  madeUp: Set<string>
}

/** From the log, so that it holds after a restart. */
const shownTo = ({ agent }: ToolExecution): string =>
  withoutTags(JSON.stringify(agent?.session.deriveMessages().filter(({ role }) => role !== 'assistant') ?? []))

/** A mark with no tag cannot be turned back, so it must not take the place of the text that `hide` hides. */
async function refusalOfPlainMark(
  { exec, args, isFromModel }: Call,
  mark: string,
  hide: (text: string) => string,
): Promise<string | undefined> {
  if (!JSON.stringify(args).includes(mark)) return undefined
  const hides = (text: string | undefined): boolean => text === undefined || hide(text) !== text
  const change = fileChangeOf(exec.name, args)
  if (change) {
    const file = await contentOf(exec, change.path)
    if (file && replacesSecret(change, file, hide(file), mark)) return REFUSALS.overwrite
    if (!isFromModel || !addsMark(change, file ?? '', mark)) return undefined
    if (hides(file)) return REFUSALS.overwrite
    // A copy can be moved over the original later.
    return copiesShown(change, shownTo(exec), mark) ? REFUSALS.copy : undefined
  }
  const written = writtenBy(args)
  if (!isFromModel || !written.includes(mark)) return undefined
  const isSecretsPlace = mark === REDACTED && hides(written.replaceAll(mark, PROBE))
  if (isSecretsPlace || shownTo(exec).includes(mark)) return REFUSALS.command
  for (const path of pathsIn(written)) if (hides(await contentOf(exec, path))) return REFUSALS.command
  return undefined
}

/** A file as `read` would show it. What a tracked file only quotes is not hidden. */
function withoutInstructions({ exec, args }: Call, text: string): string {
  const { agent, name } = exec
  const shownBy = agent && fileChangeOf(name, args) && { tool: name, args: Object(args), workspace: workspaceOf(agent) }
  return withhold(text, findPassages(text, shownBy && trackedQuotations(text, shownBy)))
}

/** A tagged mark is turned back in its own file. The change must not lose that file's secrets, or lay them open. */
async function refusalOfChange(
  { exec, isFromModel, madeUp }: Call,
  change: FileChange,
  redactor: Redactor,
  isExempt: boolean,
): Promise<string | undefined> {
  const marks = marksIn(change.text)
  // A program has the real values, and what it writes with them is meant.
  if (exec.parent !== undefined && marks.length === 0) return undefined
  const file = (await contentOf(exec, change.path)) ?? ''
  const originals = originalsIn(file, [...marks, ...marksIn(change.old ?? '')], redactor)
  if (isFromModel && marks.some((mark) => !originals.has(mark) && !file.includes(mark))) return REFUSALS.foreign
  if (isExempt) return undefined
  const [old, text] = [change.old && restore(change.old, originals), restore(change.text, originals)]
  const after = fileAfter({ ...change, old, text }, file)
  if (exposesSecret(file, after, change.text, redactor)) return REFUSALS.exposes
  if (exec.parent !== undefined) return undefined
  const keyOf = (value: string): string => `${exec.agent?.id} ${change.path} ${redactor.markOf(value)}`
  const isMadeUp = (secret: string): boolean => madeUp.has(keyOf(secret))
  const line = old === undefined ? lineOfDropped(file, after, redactor, isMadeUp) : undefined
  if (line !== undefined) return REFUSALS.drops(line)
  for (const span of redactor.locate(change.text)) {
    const value = change.text.slice(...span)
    if (!file.includes(value)) madeUp.add(keyOf(value))
  }
  return undefined
}

/** No command is given a real value, so a tagged mark in one would be written as it stands. */
async function refusalOfCommand({ exec, args, isFromModel }: Call, redactor: Redactor): Promise<string | undefined> {
  const written = writtenBy(args)
  const marks = marksIn(written)
  if (marks.length === 0) return undefined
  if (isFromModel) return REFUSALS.command
  for (const path of pathsIn(written))
    if (originalsIn((await contentOf(exec, path)) ?? '', marks, redactor).size > 0) return REFUSALS.command
  return undefined
}

/** Refuses a write that would lose text which is hidden from the model. */
export function refuseMarks(ctx: Context, kit: Kit): void {
  /** Top-level calls in whose arguments the model put a mark. */
  const marked = new Set<string>()
  const madeUp = new Set<string>()
  const rootOf = ({ agent, rootCallId }: ToolExecution): string => `${agent?.id} ${rootCallId}`

  async function refusalOfSecrets(call: Call): Promise<string | undefined> {
    const redactor = await kit.redactor
    const change = fileChangeOf(call.exec.name, call.args)
    const isExempt = change !== undefined && exemptPathsOf(kit, call.exec)(change.path) !== undefined
    return (
      (await refusalOfPlainMark(call, REDACTED, (text) => redactor.plain(text))) ??
      (change ? refusalOfChange(call, change, redactor, isExempt) : refusalOfCommand(call, redactor))
    )
  }

  async function refusalOf(exec: ToolExecution): Promise<string | false | undefined> {
    const args = (exec.arguments ?? null) as Json
    const plain = withoutTags(JSON.stringify(args))
    const hasMark = plain.includes(REDACTED) || plain.includes(WITHHELD)
    if (hasMark && exec.parent === undefined) marked.add(rootOf(exec))
    if (!hasMark && !fileChangeOf(exec.name, args)) return undefined
    if (WRITES_NO_FILE.test(exec.name) || effectIn(ctx, exec) !== 'write') return undefined
    const call = { exec, args, isFromModel: marked.has(rootOf(exec)), madeUp }
    const { sensitiveProtection, injectionGuard } = kit.config.sandbox
    return (
      (sensitiveProtection && (await refusalOfSecrets(call))) ||
      (injectionGuard && refusalOfPlainMark(call, WITHHELD, (text) => withoutInstructions(call, text)))
    )
  }

  ctx.on('tools/pre-execute', async (exec, next) => {
    const decision = await next()
    const reason = decision.kind !== 'deny' && (await refusalOf(exec))
    return reason ? { kind: 'deny', reason } : decision
  })
  ctx.on('tools/result', (exec) => void (exec.parent === undefined && marked.delete(rootOf(exec))))
}
