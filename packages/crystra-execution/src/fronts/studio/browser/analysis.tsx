import {
  Badge,
  Bars,
  Card,
  Columns,
  Empty,
  Facts,
  formatDuration,
  formatNumber,
  formatTime,
  Loaded,
  Muted,
  Row,
  Section,
  Select,
  Stack,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { Listing } from '../../../runs/crystra.ts'
import type { Analysis as Figures, Summary } from '../../../runs/reports/analysis.ts'
import { channel } from './channel.ts'
import type { Go } from './route.ts'
import { Saved } from './savings.tsx'
import { Changes } from './sources.tsx'
import { useTaskText } from './task-texts.ts'
import { useText } from './texts.ts'

function Totals({ summary, large }: { summary: Summary; large?: boolean }): ReactNode {
  const t = useText()
  const share = (count: number): string => `${formatNumber((100 * count) / summary.runs)}% (${formatNumber(count)})`
  return (
    <Facts
      large={large}
      items={[
        [t('Runs'), formatNumber(summary.runs)],
        [t('Succeeded'), share(summary.succeeded)],
        [t('Handed back'), share(summary.handedBack)],
        [t('Failed'), share(summary.failed)],
        [t('Median working time'), formatDuration(summary.medianMs)],
        [t('Model calls a run'), formatNumber(summary.modelCalls)],
        [t('Tokens a run'), formatNumber(summary.tokens)],
      ]}
    />
  )
}

function Days({ days }: Pick<Figures, 'days'>): ReactNode {
  const t = useText()
  const barsOf = (keys: (keyof Summary)[]): { label: string; values: number[] }[] =>
    days.map(({ day, summary }) => ({ label: day, values: summary ? keys.map((key) => summary[key]) : [] }))
  const single = (title: string, key: keyof Summary, format = formatNumber): ReactNode => (
    <Bars title={title} series={[{ title, tone: 'primary' }]} bars={barsOf([key])} format={format} />
  )
  return (
    <Stack>
      <Columns>
        <Bars
          title={t('Runs')}
          series={[
            { title: t('Succeeded'), tone: 'success' },
            { title: t('Handed back'), tone: 'warning' },
            { title: t('Failed'), tone: 'danger' },
          ]}
          bars={barsOf(['succeeded', 'handedBack', 'failed'])}
          format={formatNumber}
        />
        {single(t('Median working time'), 'medianMs', formatDuration)}
      </Columns>
      <Columns>
        {single(t('Model calls a run'), 'modelCalls')}
        {single(t('Tokens a run'), 'tokens')}
      </Columns>
    </Stack>
  )
}

function Comparison({ before, after }: { before: string; after: string }): ReactNode {
  const t = useText()
  const [old, now] = [useQuery(channel, 'version', { digest: before }), useQuery(channel, 'version', { digest: after })]
  return (
    <Loaded query={old}>
      {(parts) => (
        <Loaded query={now}>
          {(newer) =>
            parts && newer ? (
              <Changes before={parts} after={newer} />
            ) : (
              <Muted>{t('The text of one of these versions was pruned with its runs.')}</Muted>
            )
          }
        </Loaded>
      )}
    </Loaded>
  )
}

function Versions({ versions: ran, adopted }: Pick<Figures, 'versions'> & { adopted: string | null }): ReactNode {
  const t = useText()
  const own = useTaskText()
  const [chosen, setChosen] = useState<string[]>([])
  // The newest comes first. One that has only just been adopted has no figures yet, but it has a diff.
  const versions: { digest: string; since?: string; summary?: Summary }[] = [
    ...(adopted && ran.every(({ digest }) => digest !== adopted) ? [{ digest: adopted }] : []),
    ...ran
      .toReversed()
      .toSorted((a, b) => Date.parse(a.since) - Date.parse(b.since))
      .toReversed(),
  ]
  const [before, after] = [1, 0].map(
    (fallback, side) => versions.find(({ digest }) => digest === chosen[side]) ?? versions[fallback],
  )
  if (!before || !after)
    return <Muted>{t('Only one version has run. Once another has, the two are compared here.')}</Muted>
  const numberOf = (digest: string): number => versions.length - versions.findIndex((each) => each.digest === digest)
  const nameOf = (digest: string): string =>
    t(digest === adopted ? 'Version {number}, adopted' : 'Version {number}', { number: numberOf(digest) })
  const options = versions.map(({ digest, since }): [string, string] => {
    const version = nameOf(digest)
    const label = since
      ? t('{version} · first run {time}', { version, time: formatTime(since) })
      : t('{version} · not run yet', { version })
    return [digest, label]
  })
  return (
    <Stack>
      <Columns>
        {[before, after].map(({ digest, summary }, side) => (
          <Card key={side} label={nameOf(digest)}>
            <Row>
              <Badge tone={side === 0 ? 'neutral' : 'primary'}>{t(side === 0 ? 'Before' : 'After')}</Badge>
              <strong>{nameOf(digest)}</strong>
            </Row>
            <Select
              label={t(side === 0 ? 'Before' : 'After')}
              value={digest}
              options={options}
              onChange={(next) => setChosen([before.digest, after.digest].with(side, next))}
            />
            {summary ? <Totals summary={summary} /> : <Muted>{t('It has not run yet.')}</Muted>}
          </Card>
        ))}
      </Columns>
      {before === after ? (
        <Muted>{own('Both sides show the same version. Choose another to compare it with.')}</Muted>
      ) : (
        <Section
          title={own('Changes from version {before} (−) to version {after} (+)', {
            before: numberOf(before.digest),
            after: numberOf(after.digest),
          })}
        >
          <Comparison before={before.digest} after={after.digest} />
        </Section>
      )}
    </Stack>
  )
}

function OfWorkflow({ workspace, listing }: { workspace: string; listing: Listing }): ReactNode {
  const t = useText()
  return (
    <Loaded query={useQuery(channel, 'analysis', { workspace, name: listing.name })}>
      {({ whole, days, versions, adopted }) =>
        whole ? (
          <>
            <Columns>
              <Section title={t('Measured')}>
                <Totals large summary={whole} />
              </Section>
              <Saved savings={listing} />
            </Columns>
            <Section title={t('Measured, by day')}>
              <Days days={days} />
            </Section>
            <Section title={t('Measured, by version')}>
              <Versions versions={versions} adopted={adopted} />
            </Section>
          </>
        ) : (
          <Empty title={t('No run of it has ended')}>{t('Run it, or choose another workflow.')}</Empty>
        )
      }
    </Loaded>
  )
}

export function Analysis({ workspace, name, go }: { workspace: string; name: string | undefined; go: Go }): ReactNode {
  const t = useText()
  return (
    <Loaded query={useQuery(channel, 'workflows', { workspace })}>
      {(all) => {
        const listing = all.find((each) => each.name === name) ?? all.toSorted((a, b) => b.hits - a.hits)[0]
        if (!listing)
          return <Empty title={t('No workflows here yet')}>{t('Their figures appear here once they have run.')}</Empty>
        return (
          <>
            <Row>
              <Select
                label={t('Workflow')}
                value={listing.name}
                options={all.map((each) => [each.name, each.name])}
                onChange={(id) => go({ view: 'analysis', id })}
              />
            </Row>
            <OfWorkflow key={listing.name} workspace={workspace} listing={listing} />
          </>
        )
      }}
    </Loaded>
  )
}
