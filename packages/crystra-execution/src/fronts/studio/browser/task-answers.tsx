import { Facts, formatTime, Mono, Muted, Row, Section, Stack } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { GateAnswer, Metric } from '../../../authoring/exploration/shapes.ts'
import { StatusBadge } from './status.tsx'
import { useTaskText } from './task-texts.ts'
import { useText } from './texts.ts'

const factsOf = (values: Metric[]): [string, string][] => values.map(({ label, value }) => [label, value])

export function Inputs({ of = [] }: { of: Metric[] | undefined }): ReactNode {
  const t = useTaskText()
  return (
    of.length > 0 && (
      <Section title={t('Inputs of the run')}>
        <Facts items={factsOf(of)} />
      </Section>
    )
  )
}

/** Each answer, oldest first. `namesGates` is for a list that holds the answers to several gates. */
export function Answers({ of = [], namesGates }: { of: GateAnswer[] | undefined; namesGates?: boolean }): ReactNode {
  const [t, shared] = [useTaskText(), useText()]
  return (
    of.length > 0 && (
      <Section title={t('Answers')}>
        {of.map(({ step, question, approved, by, at, comment, inputs }, index) => {
          const facts = factsOf(comment ? [{ label: shared('Comment'), value: comment }, ...inputs] : inputs)
          return (
            <Stack key={index}>
              <Row>
                <StatusBadge status={approved ? 'approved' : 'rejected'} />
                {namesGates && <strong>{question}</strong>}
                {namesGates && <Mono>{step}</Mono>}
                <Muted>
                  {by} · {formatTime(at)}
                </Muted>
              </Row>
              {facts.length > 0 && <Facts items={facts} />}
            </Stack>
          )
        })}
      </Section>
    )
  )
}
