// What people gave a task's run: its inputs, and their answers to its gates.
import type { JsonObject } from '@crystra/host-kit/json'
import { redactValue } from '@crystra/host-kit/redaction'
import type { Answer, Question } from '@crystra/workflow/engine/protocol'
import type { Crystra } from '../../runs/crystra.ts'
import { showSealed } from '../../runs/guards/secrets.ts'
import { showValue } from '../../runs/reports/show-value.ts'
import { journalOf } from '../../store/open.ts'
import type { RunRecord } from '../../store/runs.ts'
import type { GateAnswer, Metric } from '../exploration/shapes.ts'

export interface Given {
  inputs: Metric[]
  /** The last question of each gate that has asked. */
  asked: Question[]
  /** Every answer, oldest first. A gate that was asked again after a resume has several. */
  answers: GateAnswer[]
  /** Masks the secrets of a value, including those that only an input's name gives away. */
  mask<Value>(value: Value): Value
}

const listed = (values: JsonObject): Metric[] =>
  Object.entries(values).map(([label, value]) => ({ label, value: showValue(value) }))

export function givenTo(crystra: Crystra, run: RunRecord): Given {
  const journal = journalOf(crystra)
  const entries = [...journal.outline(run)].flatMap((batch) => batch.entries)
  const asked = new Map(
    entries.flatMap((entry) => (entry.type === 'question' && entry.kind === 'gate' ? [[entry.step, entry]] : [])),
  )
  const posted = journal.posted(run).flatMap(({ event }) => {
    if (event.type !== 'result' || event.outcome.kind !== 'done') return []
    const question = asked.get(event.step)?.prompt
    return question === undefined ? [] : { ...(event.outcome.value as Answer), step: event.step, question }
  })
  const plain = showSealed({ inputs: run.start.inputs, answers: posted })
  // Values are masked while they still stand under their names, since a name such as "token" tells a secret.
  const { inputs, answers } = redactValue(plain)
  return {
    inputs: listed(inputs),
    asked: [...asked.values()],
    answers: answers.map((answer) => ({ ...answer, inputs: listed(answer.inputs) })),
    mask: (value) => redactValue(value, plain),
  }
}

/** An answer as one line, for the terminal and for a reader that knows only a gate's `decisions`. */
export function describeAnswer({ approved, by, at, comment, inputs }: GateAnswer): string {
  const values = inputs.map(({ label, value }) => `${label}: ${value}`)
  return [approved ? 'approved' : 'rejected', by, at, comment, ...values].filter(Boolean).join(' · ')
}
