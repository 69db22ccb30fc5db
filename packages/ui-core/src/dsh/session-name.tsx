import type { ReactNode } from 'react'
import { Observable, useObserved } from '../observable.ts'
import { ownText, useOwnText } from '../texts.ts'
import type { SessionList } from './context.ts'
import { CopyButton } from './copy-button.tsx'

export const sessionList = new Observable<SessionList | undefined>(undefined)

const shortId = (id: string): string => id.replace('session-', '').slice(0, 8)

/** A title is put on one line, so that it cannot pass for the lines around it. */
export function plainSessionName(id: string): string {
  const session = sessionList.get()?.byId[id]
  return session ? `${session.title?.replace(/\s+/g, ' ') ?? ownText('Untitled session')} (${shortId(id)})` : id
}

/** A session's title, and the start of its id as a button that copies all of it. A session unknown to DSH has only its id. */
export function SessionName({ id }: { id: string }): ReactNode {
  const t = useOwnText()
  const session = useObserved(sessionList)?.byId[id]
  if (!session) return id
  return (
    <>
      <bdi className="cx-session">{session.title ?? t('Untitled session')}</bdi>{' '}
      <CopyButton text={id} label={shortId(id)} hint={t('Copy the id {id}', { id })} />
    </>
  )
}
