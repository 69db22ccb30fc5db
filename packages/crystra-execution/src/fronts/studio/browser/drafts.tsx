import {
  Badge,
  Button,
  Empty,
  Loaded,
  Mono,
  Row,
  Section,
  Select,
  Split,
  type Spot,
  Tabs,
  type Tone,
  useAction,
  useQuery,
} from '@crystra/ui-core'
import type { Problem } from '@crystra/workflow/language/problem'
import { type ReactNode, useState } from 'react'
import type { NoticeState } from '../../../authoring/drafts/draft-host.ts'
import type { Subject } from '../../../authoring/drafts/editing.ts'
import { type Answer, channel } from './channel.ts'
import { Discussion } from './discussion.tsx'
import { DraftEditor } from './draft-editor.tsx'
import { Candidate, Relations } from './draft-views.tsx'
import { type Text, useText } from './texts.ts'
import { StrandedTexts } from './unsaved-texts.tsx'

const STATES: Record<NoticeState, [Text, Tone]> = {
  pending: ['Pending: it goes when the session is next used', 'neutral'],
  stored: ['Stored: the model has not seen it', 'primary'],
  cancelled: ['Cancelled before the model saw it', 'warning'],
  consumed: ['Consumed by the model', 'success'],
  unknown: ["Unavailable: the session's log cannot be read", 'neutral'],
}

function Notices({ of, drafts: { notices, notifies } }: { of: Subject; drafts: Answer<'drafts'> }): ReactNode {
  const t = useText()
  const action = useAction(notices)
  if (notices.length === 0) return null
  const mayRetry = notifies && notices.some(({ state }) => state === 'cancelled' || state === 'pending')
  return (
    <Section title={t('Notifications')}>
      {notices.map(({ path, revision, state }) => (
        <div key={revision}>
          <div>
            <Mono>
              {path} {revision.slice(13, 25)}
            </Mono>
          </div>
          <Badge tone={STATES[state][1]}>{t(STATES[state][0])}</Badge>
        </div>
      ))}
      {mayRetry && (
        <Row>
          <Button
            size="sm"
            variant="outline"
            disabled={action.isBusy}
            onClick={() => action.run(() => channel.call('draft/retry', { of }).then(channel.refresh))}
          >
            {t('Retry')}
          </Button>
        </Row>
      )}
      {action.failure}
    </Section>
  )
}

/** Which tab and file are open, and where the cursor is put. */
export interface Opening {
  tab?: 'files' | 'uses' | 'candidate'
  path?: string
  spot?: Spot
}

interface DraftsProps {
  of: Subject
  opening?: Opening
  /** Is told of each move, so that a reload can return there. */
  onMove?(opening: Opening): void
}

/** Editing a real workflow, or one from an exploration file. */
export function Drafts({ of, opening = {}, onMove }: DraftsProps): ReactNode {
  const t = useText()
  const [{ tab = 'files', path, spot }, setOpened] = useState(opening)
  const query = useQuery(channel, 'drafts', { of })
  function open(next: Opening): void {
    setOpened(next)
    onMove?.(next)
  }
  const goTo = (problem: Problem): void => open({ path: problem.file, spot: problem })
  const real = 'name' in of ? of : undefined
  const tabs = [
    { id: 'files', title: t('Files') },
    { id: 'uses', title: t('Uses') },
    ...(real ? [{ id: 'candidate', title: t('Candidate') } as const] : []),
  ] as const
  return (
    <>
      <Loaded query={query}>
        {(drafts) => {
          const { files, session, notifies, mayWrite } = drafts
          const file = files.find((each) => each.path === path) ?? files[0]
          if (!file) return <Empty title={t('It has no resources')} />
          const navigation = { paths: files.map((each) => each.path), onGo: goTo }
          const side = (
            <>
              <Discussion
                subject={JSON.stringify(of)}
                session={session}
                notifies={notifies}
                reference={file.reference}
                bindable={real && { ...real, kind: 'workflow' }}
              />
              <Notices of={of} drafts={drafts} />
            </>
          )
          return (
            <Split label={t('Session')} side={side}>
              <Tabs
                label={t('Drafts')}
                tabs={[...tabs]}
                current={tab}
                onChange={(next) => open({ tab: next, path })}
                extra={
                  tab === 'files' && (
                    <Select
                      label={t('File')}
                      value={file.path}
                      onChange={(next) => open({ path: next })}
                      options={files.map((each) => [
                        each.path,
                        each.isDraft || each.setAside.length > 0 ? `${each.path} (${t('Draft')})` : each.path,
                      ])}
                    />
                  )
                }
              >
                {tab === 'files' && (
                  <DraftEditor key={file.path} of={of} file={file} mayWrite={mayWrite} spot={spot} {...navigation} />
                )}
                {tab === 'uses' && <Relations of={of} drafts={drafts} />}
                {tab === 'candidate' &&
                  real &&
                  (files.some(({ isDraft }) => isDraft) ? (
                    <Candidate of={real} {...navigation} />
                  ) : (
                    <Empty title={t('No draft is waiting')}>
                      {t('Edit a file and save it. The source stays as it is until you adopt.')}
                    </Empty>
                  ))}
              </Tabs>
            </Split>
          )
        }}
      </Loaded>
      {(query.value ?? query.error) && (
        <StrandedTexts of={of} editable={query.value?.files.map((each) => each.path) ?? []} />
      )}
    </>
  )
}
