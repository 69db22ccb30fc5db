import {
  Button,
  Form,
  IconPlayOutline16,
  List,
  Loaded,
  Mono,
  Muted,
  Prose,
  Row,
  SchemaFields,
  Section,
  Spacer,
  Split,
  Tabs,
  useAction,
  useKept,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { Adoption } from './adoption.tsx'
import { type Answer, channel } from './channel.ts'
import { Drafts, type Opening } from './drafts.tsx'
import { Heading } from './heading.tsx'
import { InvalidWorkflow } from './invalid-workflow.tsx'
import type { Go } from './route.ts'
import { Sources } from './sources.tsx'
import { StatusBadge } from './status.tsx'
import { StepGraph } from './step-graph.tsx'
import { useText } from './texts.ts'
import { UnsavedNotice } from './unsaved-texts.tsx'
import { useInnerPage, useVisit } from './visits.ts'
import { WaitingDrafts } from './waiting-drafts.tsx'

interface WorkflowProps {
  workspace: string
  name: string
  go: Go
}

function RunForm({ workspace, name, go, workflow }: WorkflowProps & { workflow: Answer<'workflow'> }): ReactNode {
  const t = useText()
  const [typed, setInputs] = useKept<Record<string, string>>(`inputs ${workspace} ${name}`, {})
  // An edit of the file may have removed an input, and its field with it.
  const inputs = Object.fromEntries(Object.entries(typed).filter(([key]) => Object.hasOwn(workflow.inputs, key)))
  const action = useAction([inputs, workflow.digest])
  const start = async (): Promise<void> =>
    go({ view: 'runs', id: await channel.call('start', { workspace, name, digest: workflow.digest, inputs }) })
  return (
    <>
      {workflow.description && <Prose>{workflow.description}</Prose>}
      <Section title={t('Phrases')}>
        {workflow.match.length > 0 ? (
          <List
            items={workflow.match.map((phrase) => (
              <Mono>{phrase}</Mono>
            ))}
          />
        ) : (
          <Muted>{t('It has none, so no message runs it.')}</Muted>
        )}
      </Section>
      <Form onSubmit={() => action.run(start)}>
        <SchemaFields schemas={workflow.inputs} values={inputs} onChange={setInputs} />
        {action.failure}
        <Row>
          <Button type="submit" variant="primary" icon={<IconPlayOutline16 />} disabled={action.isBusy}>
            {t('Run')}
          </Button>
        </Row>
      </Form>
    </>
  )
}

export function Workflow(props: WorkflowProps): ReactNode {
  const { workspace, name, go } = props
  const t = useText()
  const [tab, setTab] = useVisit<'graph' | 'source' | 'adoption'>(`tab ${name}`, 'graph')
  const [editing, setEditing] = useInnerPage<Opening>(`editing ${name}`)
  const query = useQuery(channel, 'workflow/page', { workspace, name })
  return (
    <>
      <Heading title={name} onBack={() => go({ view: 'workflows' })}>
        {query.value && <StatusBadge status={query.value.workflow?.state ?? 'invalid'} />}
        <Spacer />
        <Button size="sm" variant="outline" onClick={() => setEditing(editing ? undefined : {})}>
          {t(editing ? 'Back to the workflow' : 'Edit')}
        </Button>
      </Heading>
      {!editing && <UnsavedNotice of={{ workspace, name }} onOpen={(path) => setEditing({ path })} />}
      {editing ? (
        <Drafts of={{ workspace, name }} opening={editing} onMove={setEditing} />
      ) : (
        <Loaded query={query}>
          {({ workflow, invalid, drafts }) => (
            <>
              <WaitingDrafts drafts={drafts} onOpen={setEditing} />
              {invalid && (
                <InvalidWorkflow {...props} invalid={invalid} onGo={(spot) => setEditing({ path: spot.file, spot })} />
              )}
              {workflow && (
                <Split label={t('Run')} side={<RunForm {...props} workflow={workflow} />}>
                  <Tabs
                    label={name}
                    current={tab}
                    onChange={setTab}
                    tabs={[
                      { id: 'graph', title: t('Graph') },
                      { id: 'source', title: t('Source') },
                      { id: 'adoption', title: t('Adoption') },
                    ]}
                  >
                    {tab === 'graph' && <StepGraph diagram={workflow.diagram} />}
                    {tab === 'source' && <Sources parts={workflow.parts} />}
                    {tab === 'adoption' && <Adoption workspace={workspace} name={name} workflow={workflow} />}
                  </Tabs>
                </Split>
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  )
}
