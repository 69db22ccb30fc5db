import type { Bundle } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import { isMadeToHandBack } from './misses.ts'
import { isUnnamedGuard } from './shown-status.ts'

/** Our own sentences about a stop. The browser has them in Chinese too. */
export type WhyPhrase =
  | 'The workflow could not work out a value from what it found.'
  | 'The model was asked, and its answer was not one that the workflow accepts.'
  | '{call} gave another result than the workflow expects.'
  | '{call} exited with code {code}.'
  | '{call} did not succeed.'
  | '{file} does not have the text that the workflow changes.'
  | '{file} has the text that the workflow changes more than once.'
  | '{file} is not there.'

/** Why a run did not succeed, in words for a person. */
export interface Why {
  /** The whole of it, in English. */
  text: string
  /** Nothing went wrong: the workflow met a case that it leaves to the agent. */
  isMiss: boolean
  /** Where `text` begins with a sentence of ours, these are its parts, for another language. */
  parts?: { phrase: WhyPhrase; values: Record<string, string>; detail: string }
}

interface FailedStep {
  id: string
  title?: string
  miss?: string
}

const CALL_CHARACTERS = 80
/** The engine's errors that quote an expression. The group is what it says beside the quotation. */
const ABOUT_EXPRESSION = /^(?:In "[^]*": ([^]*)|"[^]*" (?:is null, which is not text|must be true or false)[^]*)$/

/** What the file tools say to a model, and what that means. The group is the file's path. */
const ABOUT_FILE: [RegExp, WhyPhrase][] = [
  [/^old_string was not found in "(.*)"/, '{file} does not have the text that the workflow changes.'],
  [/^old_string matched \d+ times in "(.*)"/, '{file} has the text that the workflow changes more than once.'],
  [/cannot read "(.*)": not found$/, '{file} is not there.'],
]

/** Finds the step that the run's error is about, through any workflows that called it, and that step's own message. */
function findCause(error: string, failed: FailedStep[]): { step?: FailedStep; message: string } {
  let cause = { step: failed.find(({ miss }) => miss === 'not met'), message: error }
  const stripPrefix = (prefixOf: (id: string) => string): boolean => {
    const step = failed.find(({ id }) => cause.message.startsWith(prefixOf(id)))
    if (step) cause = { step, message: cause.message.slice(prefixOf(step.id).length) }
    return step !== undefined
  }
  let hasInnerStep = stripPrefix((id) => `Step "${id}" failed: `)
  while (hasInnerStep) hasInnerStep = stripPrefix((id) => `${id}: `)
  return cause
}

/** Replaces a message that makes sense only beside its step, or to the workflow's author. */
function partsOf(bundle: Bundle, step: FailedStep | undefined, message: string): Why['parts'] {
  const aboutExpression = ABOUT_EXPRESSION.exec(message)
  if (aboutExpression)
    return {
      phrase: 'The workflow could not work out a value from what it found.',
      values: {},
      detail: aboutExpression[1] ?? '',
    }
  for (const [pattern, phrase] of ABOUT_FILE) {
    const file = pattern.exec(message)?.[1]
    if (file) return { phrase, values: { file }, detail: '' }
  }
  const planned = step && plannedStep(bundle, step.id)
  if (!step || !planned) return undefined
  const command = planned.file.tool ?? step.title ?? step.id
  // A short command says best what was tried. A long script is better known by the name that its author gave it.
  const isShort = command.length <= CALL_CHARACTERS && !command.includes('\n')
  const call = `"${isShort ? command : (planned.file.id ?? `${command.replace(/\s+/g, ' ').slice(0, CALL_CHARACTERS)}…`)}"`
  if (message === `Expected ${planned.file.expect}, which is false.`) {
    return planned.kind === 'agent'
      ? { phrase: 'The model was asked, and its answer was not one that the workflow accepts.', values: {}, detail: '' }
      : { phrase: '{call} gave another result than the workflow expects.', values: { call }, detail: '' }
  }
  const [, code, output = ''] = /^The command exited with code (\d+)\.\s*([^]*)$/.exec(message) ?? []
  if (code) return { phrase: '{call} exited with code {code}.', values: { call, code }, detail: output }
  const isCall = planned.kind === 'run' || planned.kind === 'tool'
  return isCall && !step.miss ? { phrase: '{call} did not succeed.', values: { call }, detail: message } : undefined
}

export function whyOf(bundle: Bundle, error: string, failed: FailedStep[], workspace: string): Why {
  const { step, message } = findCause(error, failed)
  // Whoever wrote a workflow by hand needs the step's id and the expression to mend it.
  if (!isMadeToHandBack(bundle)) return { text: step && isUnnamedGuard(step.id) ? message : error, isMiss: false }
  const isMiss = step?.miss === 'not met'
  const parts = partsOf(bundle, step, message.replaceAll(`"${workspace}/`, '"'))
  if (!parts) return { text: message, isMiss }
  const headline = parts.phrase.replace(/\{(\w+)\}/g, (_, key: string) => parts.values[key] ?? '')
  return { text: `${headline}\n${parts.detail}`.trimEnd(), isMiss, parts }
}
