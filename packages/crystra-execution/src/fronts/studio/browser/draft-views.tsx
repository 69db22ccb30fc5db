import { Button, Diff, Empty, Loaded, Prose, Row, Section, useAction, useQuery } from '@crystra/ui-core'
import type { Problem } from '@crystra/workflow/language/problem'
import { type ReactNode, useState } from 'react'
import type { Subject } from '../../../authoring/drafts/editing.ts'
import type { Part } from '../host/workflows.ts'
import { useAsOpened } from './as-opened.tsx'
import { type Answer, channel } from './channel.ts'
import { Faults } from './file-editor.tsx'
import { Changes, Hosts, Sources } from './sources.tsx'
import { FoldedGraph } from './step-graph.tsx'
import { useText } from './texts.ts'
import { UsesGraph } from './uses-graph.tsx'

export function Relations({ of, drafts }: { of: Subject; drafts: Answer<'drafts'> }): ReactNode {
  const t = useText()
  const action = useAction(drafts.stamp)
  const [computed, setComputed] = useState<Answer<'draft/relations'>>()
  const relations = drafts.relations ?? (computed?.stamp === drafts.stamp ? computed.relations : undefined)
  if (!relations)
    return (
      <Empty title={t('This graph is out of date')}>
        {'name' in of ? (
          <Button
            variant="outline"
            disabled={action.isBusy}
            onClick={() => action.run(async () => setComputed(await channel.call('draft/relations', of)))}
          >
            {t('Recompute')}
          </Button>
        ) : (
          t('It returns with an export that has your changes.')
        )}
        {action.failure}
      </Empty>
    )
  if (relations.nodes.length === 0)
    return (
      <Empty title={t('It has no resources')}>{t('List prompts and scripts under "resources" in its file.')}</Empty>
    )
  return <UsesGraph relations={relations} files={drafts.files} />
}

interface CandidateProps {
  of: { workspace: string; name: string }
  /** The files that the editor can open, and what opens one at a fault. */
  paths: string[]
  onGo(problem: Problem): void
}

/** It holds the version that it opened with. The host refuses that if there is a newer one. */
function Review({ of, paths, onGo, candidate }: CandidateProps & { candidate: Answer<'draft/candidate'> }): ReactNode {
  const t = useText()
  const [{ digest, rewrites, parts, adoptedParts, problems }, changed] = useAsOpened(candidate, !!candidate.digest)
  const action = useAction(digest)
  // Adopting also covers what others have changed since the last adoption, which the rewrites do not show.
  const isShownAbove = ({ title, text }: Part): boolean => {
    const adopted = adoptedParts?.find((part) => part.title === title)?.text
    return rewrites.some(({ path, before, after }) => path === title && before === adopted && after === text)
  }
  const shownAbove = new Set(parts?.filter(isShownAbove).map(({ title }) => title))
  const rest = (all: Part[]): Part[] => all.filter(({ title }) => !shownAbove.has(title))
  return (
    <>
      {changed}
      {digest && parts ? (
        <>
          <Prose>{t('This writes the drafts into the source files, and adopts the result.')}</Prose>
          <Hosts parts={parts} />
          {candidate.digest === digest && candidate.diagram && <FoldedGraph diagram={candidate.diagram} />}
          {rewrites.map(({ path, before, after }) => (
            <Section key={path} title={t('What changes in {path} on disk', { path })}>
              <Diff before={before} after={after} />
            </Section>
          ))}
          {!adoptedParts && (
            <>
              <Prose>{t('All that is adopted:')}</Prose>
              <Sources parts={parts} />
            </>
          )}
          {adoptedParts && JSON.stringify(rest(adoptedParts)) !== JSON.stringify(rest(parts)) && (
            <>
              <Prose>{t('It has also changed since it was last adopted. Compared with that version:')}</Prose>
              <Changes before={rest(adoptedParts)} after={rest(parts)} />
            </>
          )}
          {action.failure}
          <Row>
            <Button
              variant="primary"
              disabled={action.isBusy}
              onClick={() => action.run(() => channel.call('draft/adopt', { ...of, digest }))}
            >
              {t('Adopt the candidate')}
            </Button>
          </Row>
        </>
      ) : (
        <Faults problems={problems} paths={paths} onGo={onGo} />
      )}
    </>
  )
}

export const Candidate = (props: CandidateProps): ReactNode => (
  <Loaded query={useQuery(channel, 'draft/candidate', props.of)}>
    {(candidate) => <Review {...props} candidate={candidate} />}
  </Loaded>
)
