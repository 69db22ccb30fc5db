// A run's question as a form in the chat, and the filled form as a decision.
import type { JsonObject } from '@crystra/host-kit/json'
import { adviceOnFormat, adviceOnPattern } from '@crystra/host-kit/schema-advice'
import { fence } from '@crystra/host-kit/text'
import { type Answer, DOUBT_PROMPT, type Question } from '@crystra/workflow/engine/protocol'
import type { Decision } from '../../runs/driver/decisions.ts'
import { showValue } from '../../runs/reports/show-value.ts'
import { describeAnswer } from '../commands/format.ts'

interface FormField {
  id: string
  header: string
  question: string
  detail?: string
  options?: { label: string }[]
}

interface FieldAnswer {
  id: string
  selected: string[]
  /** What the person typed, beside or in place of a choice. */
  custom?: string
}

const CHOICES: Record<Question['kind'], [yes: string, no: string]> = {
  gate: ['Approve', 'Reject'],
  approval: ['Approve', 'Reject'],
  inputs: ['Run', 'Ask the agent instead'],
  doubt: ['Retry', 'Skip'],
}

function adviceOn({ pattern, format, examples }: JsonObject): { detail?: string } {
  const detail = typeof pattern === 'string' ? adviceOnPattern(pattern, examples) : adviceOnFormat(String(format))
  return detail ? { detail } : {}
}

/** The first field takes the decision, and each further one an input. `advice` says why the last answer was refused. */
export function toForm(
  { kind, step, prompt, evidence, inputs = {} }: Question,
  workflow: string,
  advice: string,
  earlier: Answer[] = [],
): FormField[] {
  const [headline = '', ...rest] = (kind === 'doubt' ? DOUBT_PROMPT : prompt).trim().split('\n')
  // The form is low, so earlier rounds would push the choices out of sight.
  const last = earlier.at(-1)
  const said = last ? `Earlier, ${describeAnswer(last)}\n${last.comment}`.trimEnd() : ''
  const shown = [rest.join('\n'), said, evidence === undefined ? '' : showValue(evidence)].filter((text) => text.trim())
  const detail = [advice, ...shown.map(fence)].filter(Boolean).join('\n\n')
  const options = CHOICES[kind].map((label) => ({ label }))
  const fields = Object.entries(inputs).map(([name, { description, enum: choices, default: fallback, ...schema }]) => ({
    id: `input.${name}`,
    header: name,
    question: `${String(description ?? name)}${fallback === undefined ? '' : ` (default: ${JSON.stringify(fallback)})`}`,
    ...adviceOn(schema),
    ...(Array.isArray(choices) && { options: choices.map((choice) => ({ label: String(choice) })) }),
  }))
  return [
    { id: 'decision', header: `${workflow}: ${step}`, question: headline, ...(detail && { detail }), options },
    ...fields,
  ]
}

/** `approved` is missing when the person chose neither option. */
export function toDecision({ kind }: Question, answers: FieldAnswer[]): Partial<Decision> {
  const decision = answers.find(({ id }) => id === 'decision')
  const [choice] = decision?.selected ?? []
  const inputs: JsonObject = {}
  for (const { id, selected, custom } of answers) {
    const value = custom || selected[0]
    if (id.startsWith('input.') && value) inputs[id.slice('input.'.length)] = value
  }
  return { approved: choice === undefined ? undefined : choice === CHOICES[kind][0], comment: decision?.custom, inputs }
}
