import { ask } from '@crystra/host-kit/dsh/questions'
import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { toDecision, toForm } from '../fronts/chat/question-form.ts'
import type { Crystra } from '../runs/crystra.ts'
import { AlreadyAnsweredError } from '../runs/driver/decisions.ts'
import { answerRun, watchFirstQuestion } from '../runs/questions.ts'
import type { RunReport } from '../runs/reports/report.ts'

const WATCH_MS = 300

/** Puts a waiting run's first question to the person in chat. It returns true once the run has something to go on with. */
export async function askPerson(
  ctx: Context,
  crystra: Crystra,
  { id, workflow }: RunReport,
  agent: Agent,
  signal: AbortSignal,
): Promise<boolean> {
  const open = watchFirstQuestion(crystra, id)
  if (!open || signal.aborted) return false
  if (open.hasUndeliveredPost) return true

  // The same question can be answered, or the run cancelled, from a terminal.
  const elsewhere = new AbortController()
  const watch = setInterval(() => {
    try {
      if (open.isOutdated()) elsewhere.abort()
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
        toForm(open.question, workflow, advice, open.earlier),
        AbortSignal.any([signal, elsewhere.signal]),
      )
      if (!answers) return elsewhere.signal.aborted
      const decision = toDecision(open.question, answers)
      comment = decision.comment || comment
      try {
        if (decision.approved === undefined)
          throw new UsageError('Choose one of the two. What you typed is kept as your comment.')
        answerRun(crystra, id, { slot: open.slot }, { ...decision, approved: decision.approved, comment })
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
