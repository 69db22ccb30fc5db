import {
  Button,
  type Column,
  Loaded,
  Muted,
  Notice,
  Prose,
  Row,
  Stack,
  Table,
  useAction,
  useHostText,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { ReadyListing } from '../../../runs/ready-made.ts'
import { channel } from './channel.ts'
import { Heading } from './heading.tsx'
import { useReadyText } from './ready-made-texts.ts'
import { Sources } from './sources.tsx'
import { FoldedGraph } from './step-graph.tsx'
import { useText } from './texts.ts'

interface ListProps {
  workspace: string
  isWanted(words: string[]): boolean
  onOpen(name: string): void
}

/** The ready-made workflows that the workspace has not copied. */
export function ReadyMadeList({ workspace, isWanted, onOpen }: ListProps): ReactNode {
  const t = useText()
  const own = useReadyText()
  const say = useHostText()
  const describe = ({ description }: ReadyListing): string => say(description)
  const all = useQuery(channel, 'ready/list', { workspace }).value ?? []
  const found = all.filter((each) => isWanted([each.name, describe(each), ...each.match]))
  const columns: Column<ReadyListing>[] = [
    { title: t('Workflow'), width: '220px', cell: ({ name }) => <strong>{name}</strong> },
    { title: t('What it does'), cell: (each) => <Muted>{describe(each)}</Muted> },
  ]
  if (found.length === 0) return null
  return (
    <>
      <Muted>{own('Ready-made. Open one to read it and adopt it.')}</Muted>
      <Table label={own('Ready-made workflows')} columns={columns} items={found} onOpen={({ name }) => onOpen(name)} />
    </>
  )
}

interface PreviewProps {
  workspace: string
  name: string
  onBack(): void
  onAdopted(): void
}

export function ReadyMadePreview({ workspace, name, onBack, onAdopted }: PreviewProps): ReactNode {
  const t = useText()
  const own = useReadyText()
  const query = useQuery(channel, 'ready/preview', { workspace, name })
  const action = useAction(query.value?.digest)
  const adopt = (digest: string): Promise<void> =>
    channel.call('ready/adopt', { workspace, name, digest }).then(onAdopted)
  return (
    <>
      <Heading title={name} onBack={onBack} />
      <Loaded query={query}>
        {(preview) =>
          preview ? (
            <Stack>
              <Prose>
                {own(
                  'This copies it to .crystra/workflows, where you can edit it. Chat messages and the model then run it without asking.',
                )}
              </Prose>
              {preview.rivals.length > 0 && (
                <Notice tone="warning">
                  {t('Also adopted with the same phrase: {names}. A message that both claim goes to the model.', {
                    names: preview.rivals.join(', '),
                  })}
                </Notice>
              )}
              <Row>
                <Button
                  variant="primary"
                  disabled={action.isBusy}
                  onClick={() => action.run(() => adopt(preview.digest))}
                >
                  {own('Copy and adopt')}
                </Button>
              </Row>
              {action.failure}
              <FoldedGraph diagram={preview.diagram} />
              <Sources parts={preview.parts} />
            </Stack>
          ) : (
            <Notice>{own('This workspace has a workflow of that name now.')}</Notice>
          )
        }
      </Loaded>
    </>
  )
}
