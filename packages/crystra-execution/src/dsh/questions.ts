import { ask } from '@crystra/host-kit/dsh/questions'
import { fence } from '@crystra/host-kit/text'
import { UsageError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AskUserQuestionAnswerItem, AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions'
import { showValue } from '../fronts/commands/format.ts'
import type { Question } from '@crystra/workflow/engine/protocol'
import type { Crystra } from '../runs/crystra.ts'
import { AlreadyAnsweredError, answerQuestion, type Decision, openQuestions } from '../runs/driver/decisions.ts'
import type { RunReport } from '../runs/reports/report.ts'

const WATCH_MS = 300

const CHOICES: Record<Question['kind'], [yes: string, no: string]> = {
  gate: ['Approve', 'Reject'],
  approval: ['Approve', 'Reject'],
  inputs: ['Run', 'Ask the agent instead'],
  doubt: ['Retry', 'Skip'],
}

/** Puts a waiting run's first question to the person in chat. True once the run has something to go on with. */
export async function askPerson(
  ctx: Context,
  crystra: Crystra,
  { id }: RunReport,
  agent: Agent,
  signal: AbortSignal,
): Promise<boolean> {
  const { journal } = crystra
  const run = crystra.run(id)
  const [open] = run.rest.blockedBy ? [] : openQuestions(journal, run)
  if (!open || signal.aborted) return false
  if (journal.undelivered(run).length > 0) return true

  // The same question can be answered, or the run cancelled, from a terminal.
  const elsewhere = new AbortController()
  const posts = journal.posted(run).length
  const watch = setInterval(() => {
    try {
      if (journal.posted(run).length > posts || crystra.run(id).updatedAt !== run.updatedAt) elsewhere.abort()
    } catch {
      elsewhere.abort()
    }
  }, WATCH_MS)
  try {
    let advice = ''
    let comment = ''
    for (;;) {
      const answers = await ask(
        ctx,
        agent,
        toItems(open.question, run.workflow, advice),
        AbortSignal.any([signal, elsewhere.signal]),
      )
      if (!answers) return elsewhere.signal.aborted
      const decision = toDecision(open.question, answers)
      comment = decision.comment || comment
      try {
        if (decision.approved === undefined)
          throw new UsageError('Choose one of the two. What you typed is kept as your comment.')
        answerQuestion(journal, run, open, { ...decision, approved: decision.approved, comment })
        return true
      } catch (error) {
        if (error instanceof AlreadyAnsweredError) return true
        if (!(error instanceof UsageError)) throw error
        advice = error.message
      }
    }
  } finally {
    clearInterval(watch)
  }
}

function toItems(
  { kind, step, prompt, evidence, inputs = {} }: Question,
  workflow: string,
  advice: string,
): AskUserQuestionItem[] {
  const [headline = '', ...rest] = prompt.trim().split('\n')
  const shown = [rest.join('\n'), evidence === undefined ? '' : showValue(evidence)].filter((text) => text.trim())
  const detail = [advice, ...shown.map(fence)].filter(Boolean).join('\n\n')
  const options = CHOICES[kind].map((label) => ({ label }))
  const fields = Object.entries(inputs).map(([name, { description, enum: choices, default: fallback }]) => ({
    id: `input.${name}`,
    header: name,
    question: `${String(description ?? name)}${fallback === undefined ? '' : ` (default: ${JSON.stringify(fallback)})`}`,
    ...(Array.isArray(choices) && { options: choices.map((choice) => ({ label: String(choice) })) }),
  }))
  return [
    { id: 'decision', header: `${workflow}: ${step}`, question: headline, ...(detail && { detail }), options },
    ...fields,
  ]
}

function toDecision({ kind }: Question, answers: AskUserQuestionAnswerItem[]): Partial<Decision> {
  const decision = answers.find(({ id }) => id === 'decision')
  const [choice] = decision?.selected ?? []
  const inputs: JsonObject = {}
  for (const { id, selected, custom } of answers) {
    const value = custom || selected[0]
    if (id.startsWith('input.') && value) inputs[id.slice('input.'.length)] = value
  }
  return { approved: choice === undefined ? undefined : choice === CHOICES[kind][0], comment: decision?.custom, inputs }
}
