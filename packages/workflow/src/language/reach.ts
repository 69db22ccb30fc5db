// What a workflow is proven not to do. A file's own `effect: read` governs replay only, so it proves nothing here.
import { isReadOnly } from '@crystra/shell/read-only'
import type { Bundle } from './bundle.ts'
import { allSteps, isToolCall, READ_ONLY_TOOLS, type Step } from './plan.ts'
import { compileCommand } from './shell/command.ts'
import type { Slot } from './shell/slots.ts'

const FILE_TOOLS = new Set(['read', 'read_image', 'glob', 'grep', 'write', 'edit'])

/** A value that is not known yet, as bash would write one in each place. It could be anything, an option too. */
const UNKNOWN_VALUE: Record<Slot, string> = {
  word: '"${value}"',
  bare: '"${value}"',
  single: `'"\${value}"'`,
  double: '${value}',
  heredoc: '${value}',
  comment: '',
}

function commandOnlyReads(command: string): boolean {
  const { literals, values } = compileCommand(command)
  const slots = values.map(({ placement }) => UNKNOWN_VALUE[placement.slot])
  return isReadOnly(literals.map((literal, index) => literal + (slots[index] ?? '')).join(''))
}

/** A variable such as PATH or GIT_EXTERNAL_DIFF changes what any command runs. */
const setsVariables = (holder: object): boolean => 'env' in holder && Object.keys(holder.env ?? {}).length > 0

function stepOnlyReads({ kind, file }: Step): boolean {
  // An author who says that a step writes is believed.
  if (file.effect !== undefined && file.effect !== 'read') return false
  if (file.agent) return (file.agent.tools ?? []).every((tool) => READ_ONLY_TOOLS.has(tool))
  if (file.tool !== undefined) return READ_ONLY_TOOLS.has(file.tool)
  if (file.run !== undefined) return !setsVariables(file) && commandOnlyReads(file.run)
  return kind === 'file'
}

const callsOf = ({ workflows }: Bundle): Step[] => Object.values(workflows).flatMap(allSteps).filter(isToolCall)

/** Whether no run can change anything, whatever its inputs. A script or an unknown tool may. */
export function onlyReads(bundle: Bundle): boolean {
  const calls = callsOf(bundle)
  const hasCommand = calls.some(({ kind }) => kind === 'run')
  return calls.every(stepOnlyReads) && !(hasCommand && Object.values(bundle.workflows).some(setsVariables))
}

/** Whether every step keeps to this machine's files. A command, a model or any other tool may reach further. */
export function touchesOnlyFiles(bundle: Bundle): boolean {
  return callsOf(bundle).every(
    ({ kind, file }) => kind === 'file' || kind === 'change' || FILE_TOOLS.has(file.tool ?? ''),
  )
}
