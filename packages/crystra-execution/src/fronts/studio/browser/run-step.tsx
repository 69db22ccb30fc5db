import { Select } from '@crystra/ui-core'
import { type ReactNode, useEffect, useRef } from 'react'
import { isInside, itemsOf, withoutIndices } from '../../../runs/reports/items.ts'
import type { Answer } from './channel.ts'
import { Question } from './question.tsx'
import type { Go } from './route.ts'
import { RunControls } from './run-controls.tsx'
import { useRunText } from './run-texts.ts'
import { STATUSES } from './status.tsx'
import { Step } from './step.tsx'
import { useText } from './texts.ts'

interface Props {
  run: Answer<'run'>
  step: string
  go: Go
  /** With no step, it goes back to the run. */
  onOpen(step: string | undefined): void
}

/** A step on its run's page, with what a person can do about it and a way to the other items of its loop. */
export function RunStep({ run, step, go, onOpen }: Props): ReactNode {
  const { id, spans, questions, unsettled } = run
  const [t, own] = [useText(), useRunText()]
  const items = itemsOf(spans, withoutIndices(step))
  const asked = questions.filter((each) => each.step === step || isInside(each.step, step))
  const cards = useRef<HTMLDivElement>(null)
  // In a narrow window, or under long evidence, the buttons that answer would be out of sight.
  useEffect(() => {
    cards.current?.querySelector('article > :last-child')?.scrollIntoView({ block: 'nearest' })
  }, [step])
  return (
    <Step
      run={id}
      step={step}
      onClose={() => onOpen(undefined)}
      controls={unsettled.some((each) => each.id === step) && <RunControls run={run} go={go} />}
    >
      {items.length > 1 && (
        <Select
          label={own('Item')}
          value={step}
          onChange={onOpen}
          options={items.map((item) => [item.id, `${item.id} · ${t(STATUSES[item.status][0])}`])}
        />
      )}
      {asked.length > 0 && (
        <div ref={cards} className="cx-stack">
          {asked.map((question) => (
            <Question key={question.slot} question={question} />
          ))}
        </div>
      )}
    </Step>
  )
}
