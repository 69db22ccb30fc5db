import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'
import type { Channel, Endpoints, Gives, Takes } from './dsh/channel.ts'
import { type Observable, useObserved } from './observable.ts'
import { Notice } from './parts.tsx'
import { HostText, useOwnText } from './texts.ts'

export interface Query<Value> {
  value?: Value
  error?: string
  retry(): void
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/**
 * An endpoint's answer, kept current. One request is in flight at a time, however fast the host changes.
 * `subject` says which payloads are about the same thing: while the next of those loads, the last answer stays.
 */
export function useQuery<Api extends Endpoints, Name extends keyof Api & string>(
  channel: Channel<Api>,
  endpoint: Name,
  payload: Takes<Api, Name>,
  subject?: string,
): Query<Gives<Api, Name>> {
  const request = JSON.stringify(payload)
  const about = `${endpoint} ${subject ?? request}`
  const [state, setState] = useState<{ about?: string; value?: Gives<Api, Name>; error?: string }>({})
  useEffect(() => {
    let [isWanted, isBusy, isStale] = [true, false, false]
    async function load(): Promise<void> {
      isStale = true
      if (isBusy) return
      isBusy = true
      while (isStale && isWanted && !channel.isOffline.get()) {
        isStale = false
        const reply = await channel.call(endpoint, JSON.parse(request) as Takes<Api, Name>).then(
          (value) => ({ value }),
          (error: unknown) => ({ error: messageOf(error) }),
        )
        if (isWanted) setState({ about, ...reply })
      }
      isBusy = false
    }
    void load()
    const stop = channel.changes.subscribe(() => void load())
    return () => {
      isWanted = false
      stop()
    }
  }, [channel, endpoint, request, about])
  return { ...(state.about === about && state), retry: channel.refresh }
}

export function Loaded<Value>({
  query,
  children,
}: {
  query: Query<Value>
  children(value: Value): ReactNode
}): ReactNode {
  const t = useOwnText()
  if (query.error !== undefined)
    return (
      <Notice
        tone="danger"
        action={
          <Button variant="outline" size="sm" onClick={query.retry}>
            {t('Try again')}
          </Button>
        }
      >
        <HostText>{query.error}</HostText>
      </Notice>
    )
  return query.value === undefined ? (
    <p className="cx-empty cx-muted" role="status">
      {t('Loading…')}
    </p>
  ) : (
    children(query.value)
  )
}

export function Offline({ channel }: { channel: { isOffline: Observable<boolean> } }): ReactNode {
  const t = useOwnText()
  return (
    useObserved(channel.isOffline) && (
      <Notice tone="warning">{t('DSH is not answering. Start it again, and this page will catch up.')}</Notice>
    )
  )
}

export interface Action {
  isBusy: boolean
  /** To be placed near the button. */
  failure: ReactNode
  run(work: () => Promise<unknown>): void
}

export function useAction(): Action {
  const [{ isBusy, error }, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false })
  return {
    isBusy,
    failure: error !== undefined && (
      <Notice tone="danger">
        <HostText>{error}</HostText>
      </Notice>
    ),
    run(work) {
      setState({ isBusy: true })
      work().then(
        () => setState({ isBusy: false }),
        (thrown: unknown) => setState({ isBusy: false, error: messageOf(thrown) }),
      )
    },
  }
}
