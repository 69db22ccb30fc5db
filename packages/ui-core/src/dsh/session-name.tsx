import type { ReactNode } from 'react'
import { Observable, useObserved } from '../observable.ts'
import { ownText, useOwnText } from '../texts.ts'
import type { SessionList } from './context.ts'
import { CopyButton } from './copy-button.tsx'

export const sessionList = new Observable<SessionList | undefined>(undefined)

const shortId = (id: string): string => id.replace('session-', '').slice(0, 8)

/** A session made for a role or a member is titled `NAME: WORK`. Beside that name, the work is enough. */
function titleBeside(label: string | undefined, title: string | null | undefined): string | undefined {
  return (label && title?.startsWith(`${label}: `) ? title.slice(label.length + 2) : title) ?? undefined
}

/** A title is put on one line, so that it cannot pass for the lines around it. */
export function plainSessionName(id: string, label?: string): string {
  const session = sessionList.get()?.byId[id]
  return session
    ? `${titleBeside(label, session.title)?.replace(/\s+/g, ' ') ?? ownText('Untitled session')} (${shortId(id)})`
    : id
}

/** A session's title, and the start of its id as a button that copies all of it. A session unknown to DSH has only its id. */
export function SessionName({ id, label }: { id: string; label?: string | undefined }): ReactNode {
  const t = useOwnText()
  const session = useObserved(sessionList)?.byId[id]
  if (!session) return id
  return (
    <>
      <bdi className="cx-session">{titleBeside(label, session.title) ?? t('Untitled session')}</bdi>{' '}
      <CopyButton text={id} label={shortId(id)} hint={t('Copy the id {id}', { id })} />
    </>
  )
}
