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
import { type ReactNode, useState } from 'react'
import { Adoption } from './adoption.tsx'
import { type Answer, channel } from './channel.ts'
import { Drafts } from './drafts.tsx'
import { Heading } from './heading.tsx'
import type { Go } from './route.ts'
import { Sources } from './sources.tsx'
import { StatusBadge } from './status.tsx'
import { StepGraph } from './step-graph.tsx'
import { useText } from './texts.ts'

interface WorkflowProps {
  workspace: string
  name: string
  go: Go
}

function RunForm({ workspace, name, go, workflow }: WorkflowProps & { workflow: Answer<'workflow'> }): ReactNode {
  const t = useText()
  const action = useAction()
  const [typed, setInputs] = useKept<Record<string, string>>(`inputs ${workspace} ${name}`, {})
  // An edit of the file may have removed an input, and its field with it.
  const inputs = Object.fromEntries(Object.entries(typed).filter(([key]) => Object.hasOwn(workflow.inputs, key)))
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
  const [tab, setTab] = useState<'graph' | 'source' | 'adoption'>('graph')
  const [isEditing, setIsEditing] = useState(false)
  const query = useQuery(channel, 'workflow', { workspace, name })
  return (
    <>
      <Heading title={name} onBack={() => go({ view: 'workflows' })}>
        {query.value && <StatusBadge status={query.value.state} />}
        <Spacer />
        <Button size="sm" variant="outline" onClick={() => setIsEditing(!isEditing)}>
          {t(isEditing ? 'Back to the workflow' : 'Edit')}
        </Button>
      </Heading>
      {isEditing ? (
        <Drafts of={{ workspace, name }} />
      ) : (
        <Loaded query={query}>
          {(workflow) => (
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
        </Loaded>
      )}
    </>
  )
}
