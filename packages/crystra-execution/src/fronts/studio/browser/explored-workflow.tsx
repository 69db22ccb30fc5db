import { Card, Code, Columns, Diff, List, Loaded, Prose, Section, Stack, Tabs, Title, useLease } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { WorkflowProjection, WorkflowSelection } from '../../../authoring/exploration/shapes.ts'
import { Drafts } from './drafts.tsx'
import { exploration, Provenance } from './explored.tsx'
import { Heading } from './heading.tsx'
import { MapGraph } from './map-graph.tsx'
import type { Go } from './route.ts'
import { Metrics, Said, Shown } from './surfaces.tsx'
import { useText } from './texts.ts'

type Learned = Extract<WorkflowProjection['surfaces']['crystallization'], { state: 'available' }>['value']

function Crystallization({ value }: { value: Learned }): ReactNode {
  const t = useText()
  const figures = [
    ['Measured', value.measured],
    ['History', value.history],
    ['Estimated', value.forecast],
  ] as const
  return (
    <>
      <Title>{value.title}</Title>
      <Said
        items={[
          [t('Scope'), value.scope],
          [t('Needs attention'), value.notice],
        ]}
      />
      <Columns>
        <Section title={`${t('Before')} · ${value.baselineRevision}`}>
          <MapGraph map={value.before} />
        </Section>
        <Section title={`${t('After')} · ${value.candidateRevision}`}>
          <MapGraph map={value.after} />
        </Section>
      </Columns>
      {Object.entries(value.details).map(([id, { kind, change, body, beforeBody, input, output }]) => (
        <Card key={id} label={id}>
          <Said
            items={[
              [id, `${kind} · ${change}`],
              [t('Input'), input],
              [t('Output'), output],
            ]}
          />
          {beforeBody === undefined ? <Prose>{body}</Prose> : <Diff before={beforeBody} after={body} />}
        </Card>
      ))}
      <List items={value.validation} />
      {figures.map(([title, each]) => (
        <Section key={title} title={t(title)}>
          {each ? (
            <Stack>
              <Prose>
                {each.scope}: {each.summary}
              </Prose>
              <Metrics of={each.metrics} />
            </Stack>
          ) : (
            t('Unavailable')
          )}
        </Section>
      ))}
    </>
  )
}

type Resources = Extract<WorkflowProjection['surfaces']['resources'], { state: 'available' }>['value']

/** The files that the editor leaves out: those that were cut short, and those that only the catalog has. */
function ReadOnlyFiles({ value: { workspace, catalog } }: { value: Resources }): ReactNode {
  const t = useText()
  const files = new Map([
    ...catalog
      .flatMap((each) => each.files)
      .map(({ path, content }) => [path, { content, note: t('Read only') }] as const),
    ...workspace.files.map(
      ({ path, content, truncated }) => [path, truncated ? { content, note: t('Cut short') } : undefined] as const,
    ),
  ])
  return [...files].map(
    ([path, file]) =>
      file && (
        <Section key={path} title={`${path} · ${file.note}`}>
          <Code label={path} text={file.content} />
        </Section>
      ),
  )
}

export function ExploredWorkflow({ selection, go }: { selection: WorkflowSelection; go: Go }): ReactNode {
  const { definitionId, definitionRevision } = selection
  const t = useText()
  const [tab, setTab] = useState<'graph' | 'resources' | 'learned'>('graph')
  const query = useLease(exploration, 'workflow/projection/read', selection)
  return (
    <>
      <Heading title={String(definitionId)} onBack={() => go({ view: 'workflows' })}>
        <Provenance of={query.value?.projection} />
      </Heading>
      <Loaded query={query}>
        {({ projection: { surfaces, snapshotRevision }, session }) => (
          <Tabs
            label={definitionId}
            current={tab}
            onChange={setTab}
            tabs={[
              { id: 'graph', title: t('Graph') },
              { id: 'resources', title: t('Resources') },
              { id: 'learned', title: t('Crystallize') },
            ]}
          >
            {tab === 'graph' && <Shown surface={surfaces.studio}>{({ ir }) => <MapGraph map={ir} />}</Shown>}
            {tab === 'resources' && (
              <Shown surface={surfaces.resources}>
                {(value) => (
                  <>
                    <Drafts key={snapshotRevision + session} of={{ definitionId, definitionRevision }} />
                    <ReadOnlyFiles value={value} />
                  </>
                )}
              </Shown>
            )}
            {tab === 'learned' && (
              <Shown surface={surfaces.crystallization}>{(value) => <Crystallization value={value} />}</Shown>
            )}
          </Tabs>
        )}
      </Loaded>
    </>
  )
}
