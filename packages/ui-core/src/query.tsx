import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'
import { type Channel, type Endpoints, type Gives, type Takes, UnansweredError } from './dsh/channel.ts'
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
          (error: unknown) => ({ error: messageOf(error), isUnanswered: error instanceof UnansweredError }),
        )
        // A call that got no answer says nothing against the last one, so what the person is working in stays.
        const keepsValue = 'isUnanswered' in reply && reply.isUnanswered
        if (isWanted) setState((last) => ({ ...(keepsValue && last.about === about && last), about, ...reply }))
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
  const { value, error, retry } = query
  return (
    <>
      {error !== undefined && (
        <Notice
          tone="danger"
          action={
            <Button variant="outline" size="sm" onClick={retry}>
              {t('Try again')}
            </Button>
          }
        >
          <HostText>{error}</HostText>
        </Notice>
      )}
      {value !== undefined && children(value)}
      {value === undefined && error === undefined && (
        <p className="cx-empty cx-muted" role="status">
          {t('Loading…')}
        </p>
      )}
    </>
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
  /** Takes the failure away. */
  forget(): void
}

/**
 * Runs what a button does, and shows its failure for as long as that is true. `subject` is what the action works on, such
 * as a form's values: a failure goes when that changes. A call that got no answer is forgotten once DSH answers again.
 */
export function useAction(subject?: unknown): Action {
  const [{ isBusy, error }, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false })
  const about = JSON.stringify(subject)
  const forget = (): void => setState((last) => (last.error === undefined ? last : { isBusy: false }))
  useEffect(forget, [about])

  function fail(thrown: unknown): void {
    const failed = { isBusy: false, error: messageOf(thrown) }
    setState(failed)
    if (thrown instanceof UnansweredError)
      void thrown.recovered.then(() => setState((last) => (last === failed ? { isBusy: false } : last)))
  }
  return {
    isBusy,
    forget,
    failure: error !== undefined && (
      <Notice tone="danger">
        <HostText>{error}</HostText>
      </Notice>
    ),
    run(work) {
      setState({ isBusy: true })
      work().then(() => setState({ isBusy: false }), fail)
    },
  }
}
