import {
  Badge,
  Button,
  type Column,
  Empty,
  formatNumber,
  Loaded,
  Muted,
  Row,
  Search,
  Table,
  useHostText,
  useKept,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { type Answer, channel } from './channel.ts'
import { ReadyMadeList } from './ready-made.tsx'
import type { Go } from './route.ts'
import { useSavingsColumns } from './savings.tsx'
import { StatusBadge } from './status.tsx'
import { useText } from './texts.ts'

type Listing = Answer<'workflows'>[number]

const summaryOf = (each: Listing): string =>
  each.state === 'invalid' ? each.error : each.description || (each.match[0] ?? '')

export function Workflows({ workspace, go }: { workspace: string; go: Go }): ReactNode {
  const t = useText()
  const say = useHostText()
  const [search, setSearch] = useKept('workflows search', '')
  const query = useQuery(channel, 'workflows', { workspace })
  const columns: Column<Listing>[] = [
    {
      title: t('Workflow'),
      cell: ({ name, hasDraft }) => (
        <>
          <strong>{name}</strong> {hasDraft && <Badge tone="primary">{t('Draft')}</Badge>}
        </>
      ),
    },
    { title: t('What it does'), width: 'minmax(120px, 3fr)', cell: (each) => <Muted>{say(summaryOf(each))}</Muted> },
    { title: t('Status'), width: '130px', cell: ({ state }) => <StatusBadge status={state} /> },
    { title: t('Hits'), width: '70px', isNumber: true, cell: ({ hits }) => formatNumber(hits) },
    { title: t('Hand-backs'), width: '110px', isNumber: true, cell: ({ handBacks }) => formatNumber(handBacks) },
    ...useSavingsColumns(),
  ]
  const isWanted = (words: string[]): boolean => words.join(' ').toLowerCase().includes(search.trim().toLowerCase())
  const open = (name: string): void => go({ view: 'workflows', id: name })

  function ownWorkflows(all: Listing[]): ReactNode {
    if (all.length === 0)
      return (
        <Empty title={t('No workflows here yet')}>
          {t('Have the agent do a chore two or three times, then crystallize it. Or write one: /crystra new NAME')}
          <Button variant="outline" onClick={() => go({ view: 'crystallize' })}>
            {t('Crystallize')}
          </Button>
        </Empty>
      )
    const found = all.filter((each) =>
      isWanted([each.name, say(summaryOf(each)), ...('match' in each ? each.match : [])]),
    )
    return (
      <>
        <Row>
          <Search label={t('Search workflows')} value={search} onChange={setSearch} />
        </Row>
        {found.length > 0 ? (
          <Table label={t('Workflows')} columns={columns} items={found} onOpen={({ name }) => open(name)} />
        ) : (
          <Empty title={t('Nothing matches')}>{t('Change the search or the filters.')}</Empty>
        )}
      </>
    )
  }

  return (
    <>
      <Loaded query={query}>{ownWorkflows}</Loaded>
      <ReadyMadeList
        workspace={workspace}
        isWanted={isWanted}
        onOpen={(readyMade) => go({ view: 'workflows', readyMade })}
      />
    </>
  )
}
