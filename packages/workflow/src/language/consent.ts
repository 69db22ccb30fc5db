// A message that fits a phrase does not always order the run. This decides what a claim on it may start.
import { changesOf } from '@crystra/shell/effects'
import { type Invocation, readCommandLine } from '@crystra/shell/line'
import { isReadOnly } from '@crystra/shell/read-only'
import { programOf } from '@crystra/shell/words'
import { type Bundle, workflowIn } from './bundle.ts'
import { compileTemplate } from './expression/template.ts'
import type { Claim } from './match/index.ts'
import { allSteps, isToolCall, type Step } from './plan.ts'
import { reachesWrite } from './taint.ts'

export type Consent = 'run' | 'confirm' | 'leave to the agent'

/** The step's command, with a plain word for each value. */
function commandOf({ file }: Step): string | undefined {
  const command = file.tool === 'bash' ? file.with?.command : file.run
  return typeof command === 'string' ? compileTemplate(command).literals.join('value') : undefined
}

/** A command with no `effect` counts as a write, unless its text proves that it is none. */
function mayWrite(step: Step): boolean {
  if (!isToolCall(step) || step.effect === 'read') return false
  const command = commandOf(step)
  return command === undefined || step.file.effect !== undefined || !isReadOnly(command)
}

function changesSomething({ words, redirections }: Invocation<string>): boolean {
  const isGitWrite = programOf(words) === 'git' && words.some(({ text }) => /^(?:add|commit|push|tag)$/.test(text))
  const saves = redirections.some(({ how, word }) => how !== 'read' && !word.text.startsWith('/dev/'))
  return isGitWrite || saves || changesOf(words).some(({ isGuess }) => !isGuess)
}

/** Of a script or an unknown tool nothing is known, and a question may well be answered by one. */
function plainlyWrites(step: Step): boolean {
  const { effect, change, tool } = step.file
  if (effect !== undefined || change !== undefined || tool === 'write' || tool === 'edit') return true
  const folders = { start: '.', enter: (): string => '.', exists: (): boolean => true }
  return readCommandLine(commandOf(step) ?? '', folders).invocations.some(changesSomething)
}

/** Reads go on. A question or a pronoun never starts a write by itself, and neither does text that may hide a clause. */
export function consentTo(bundle: Bundle, { question, standIns, looseText }: Claim<unknown>): Consent {
  if (question !== undefined || standIns.length > 0) {
    const writes = Object.values(bundle.workflows).flatMap(allSteps).filter(mayWrite)
    // The agent has the conversation, so it can answer the question, and it knows what "it" is.
    if (writes.length > 0 && (question === 'open' || standIns.length > 0)) return 'leave to the agent'
    if (question === 'polite' ? writes.length > 0 : writes.some(plainlyWrites)) return 'confirm'
  }
  return looseText.length > 0 && reachesWrite(workflowIn(bundle), looseText) ? 'confirm' : 'run'
}
