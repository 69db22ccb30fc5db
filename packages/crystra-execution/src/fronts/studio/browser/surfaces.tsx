// A task's five surfaces, whether it is real or comes from an exploration file.
import {
  Badge,
  Card,
  Code,
  Empty,
  Facts,
  HostText,
  List,
  Mono,
  Muted,
  Notice,
  Prose,
  Row,
  Section,
  Spacer,
  Title,
  type Tone,
  useHostText,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Metric, Surface, Surfaces, TaskProjection } from '../../../authoring/exploration/shapes.ts'
import { StatusBadge } from './status.tsx'
import { Answers, Inputs } from './task-answers.tsx'
import { useText } from './texts.ts'

type Value<Name extends keyof Surfaces> = Extract<Surfaces[Name], { state: 'available' }>['value']

export function Shown<Own>({
  surface,
  children,
}: {
  surface: Surface<Own> | undefined
  children(value: Own): ReactNode
}): ReactNode {
  const t = useText()
  return surface?.state === 'available' ? (
    children(surface.value)
  ) : (
    <Empty title={t('Unavailable')}>
      <HostText>{surface?.reason ?? ''}</HostText>
    </Empty>
  )
}

/** Labelled texts, without those that are empty. */
export function Said({ items }: { items: [string, string | undefined][] }): ReactNode {
  const said = items.filter(([, text]) => text)
  return said.length > 0 && <Facts items={said} />
}

export function Metrics({ of }: { of: Metric[] }): ReactNode {
  const say = useHostText()
  return of.length > 0 && <Facts large items={of.map(({ label, value }) => [say(label), value])} />
}

const Listed = ({ title, items }: { title: string; items: ReactNode[] }): ReactNode =>
  items.length > 0 && (
    <Section title={title}>
      <List items={items} />
    </Section>
  )

const marked = (tone: Tone, text: string): ReactNode => <Badge tone={tone}>{text}</Badge>

export function Brief({ value }: { value: Value<'grilling'> }): ReactNode {
  const t = useText()
  return (
    <>
      <Title>{value.heading}</Title>
      {[value.summary, value.briefSummary].map((text, at) => text && <Prose key={at}>{text}</Prose>)}
      <Said
        items={[
          [t('Remaining'), value.remaining],
          [t('Budget'), value.budget],
          [t('Reason'), value.reason],
        ]}
      />
      <Listed
        title={t('Topics')}
        items={value.topics.map(({ title, progress, tone }) => marked(tone, `${title} ${progress}`))}
      />
      {value.fields.length > 0 && (
        <Section title={t('Questions')}>
          {value.fields.map(({ id, title, status, body, tone }) => (
            <Card key={id}>
              <Row>
                <strong>{title}</strong>
                <Spacer />
                <StatusBadge status={status} tone={tone} />
              </Row>
              {body && <Prose>{body}</Prose>}
            </Card>
          ))}
        </Section>
      )}
      <Listed
        title={t('Changes')}
        items={value.changes.map(({ kind, text }) => `${kind === 'added' ? '+' : '−'} ${text}`)}
      />
    </>
  )
}

export function PlanTerms({ value }: { value: Value<'plan'> }): ReactNode {
  const t = useText()
  return (
    <>
      <Row>
        <Mono>
          <HostText>{value.identity}</HostText>
        </Mono>
        <StatusBadge status={value.status} />
      </Row>
      <Said
        items={[
          [t('Question'), value.question],
          [t('Goal'), value.goal],
          [t('Acceptance'), value.completion],
          [t('Non-goals'), value.nonGoals],
        ]}
      />
      {value.readiness.map(({ id, title, status, items }) => (
        <Section key={id} title={`${title} · ${status}`}>
          <Metrics of={items} />
        </Section>
      ))}
      <Listed title={t('Needs attention')} items={value.attention} />
      <Listed title={t('Changes')} items={value.changes} />
    </>
  )
}

export const anchorOf = (wave: string): string => `crystra-wave-${wave}`

type Wave = Value<'execution'>['waves'][number]

export function Waves({ value, more }: { value: Value<'execution'>; more(wave: Wave): ReactNode }): ReactNode {
  const t = useText()
  const say = useHostText()
  return (
    <>
      <Metrics of={[{ label: t('Run'), value: value.title }, ...value.metrics]} />
      <Said
        items={[
          [t('Summary'), say(value.summary)],
          [t('Next'), value.frontier],
        ]}
      />
      {value.waves.map((wave) => (
        <Card key={wave.id} label={wave.id}>
          <div id={anchorOf(wave.id)} tabIndex={-1}>
            <Row>
              <strong>{wave.id}</strong>
              <Muted>{wave.title}</Muted>
              <Spacer />
              <Muted>{wave.progress}</Muted>
              <StatusBadge status={wave.status} />
            </Row>
          </div>
          {wave.waitsFor?.[0] && (
            <Notice tone={wave.status === 'pending' ? 'neutral' : 'warning'}>
              {wave.waitsFor.map((reason) => say(reason)).join('\n')}
            </Notice>
          )}
          <Said
            items={[
              [t('Workflow'), wave.identity.workflow],
              [t('Run'), wave.identity.workflowRun],
              [t('Output'), say(wave.output)],
              [t('Boundary'), wave.boundary],
            ]}
          />
          {more(wave)}
        </Card>
      ))}
    </>
  )
}

type Contexts = NonNullable<TaskProjection['assets']>['gateContexts']

/** `open` gives the card of a gate that can be answered here. A context is only ever quoted. */
export function Gates({
  value,
  contexts = [],
  open,
}: {
  value: Value<'gate'>
  contexts?: Contexts
  open?(id: string): ReactNode
}): ReactNode {
  const t = useText()
  const say = useHostText()
  if (value.gates.length === 0) return <Empty title={t('This plan has no gate')} />
  const cards = value.gates.map((gate) => {
    // An open question shows the earlier answers itself.
    const question = open?.(gate.id)
    if (question) return question
    return (
      <Card key={gate.id} label={gate.id}>
        <Row>
          <strong>{gate.question}</strong>
          <Spacer />
          <StatusBadge status={gate.status} />
        </Row>
        <Said
          items={[
            [t('Where'), gate.location],
            [t('Trigger'), gate.trigger],
            [t('Impact'), gate.impact],
            [t('Interpretation'), [gate.interpretation, gate.interpretationStatus].filter(Boolean).join(' · ')],
            [t('Preserved'), gate.preserved],
          ]}
        />
        {gate.answers ? <Answers of={gate.answers} /> : <Listed title={t('Decisions')} items={gate.decisions} />}
        <Listed
          title={t('Changes')}
          items={gate.deltas.map(({ mark, text, tone }) => marked(tone, `${mark} ${text}`))}
        />
        {gate.steps.length > 0 && (
          <Section title={`${gate.previewTitle} ${gate.previewStatus}`}>
            <Facts items={gate.steps} />
          </Section>
        )}
        {gate.evidence.map(({ id, title, detail, action }) => {
          const context = contexts.find(({ gateId, evidenceId }) => gateId === gate.id && evidenceId === id)?.context
          const quoted =
            context &&
            [
              context.title,
              context.summary,
              ...context.sections.map((each) => `${each.title}\n${each.body}`),
              context.references,
            ]
              .flat()
              .join('\n\n')
          return (
            <Section key={id} title={say(title)}>
              <Code label={title} text={detail} />
              {action && <Muted>{action}</Muted>}
              {quoted && <Code label={t('Quoted context')} text={quoted} />}
            </Section>
          )
        })}
      </Card>
    )
  })
  return (
    <>
      <Inputs of={value.inputs} />
      {cards}
    </>
  )
}

export function Delivery({ value }: { value: Value<'delivery'> }): ReactNode {
  const t = useText()
  const { title, description, coverage, tone } = value.readiness
  return (
    <>
      <StatusBadge status={title} tone={tone} />
      {description && (
        <Prose>
          <HostText>{description}</HostText>
        </Prose>
      )}
      <Metrics of={value.economics} />
      <Said
        items={[
          [t('Coverage'), coverage],
          [t('Recalculation'), value.recalculation],
          [t('Risk'), value.risk],
        ]}
      />
      <Inputs of={value.inputs} />
      <Answers of={value.answers} namesGates />
      {value.artifacts.map(({ id, name, detail, status }) => (
        <Section key={id} title={[name, status].filter(Boolean).join(' · ')}>
          <Code label={name} text={detail} />
        </Section>
      ))}
      <Listed
        title={t('Acceptance')}
        items={value.acceptance.map(({ label, status }) => (
          <Row>
            {label}
            <StatusBadge status={status} />
          </Row>
        ))}
      />
    </>
  )
}
