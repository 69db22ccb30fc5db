import { useEffect, useState } from 'react'
import type { Channel, Endpoints, Gives, Takes } from './dsh/channel.ts'
import type { Query } from './query.tsx'
import { useOwnText } from './texts.ts'

const REFRESH_MS = 5000

/** An answer that may be shown only for its `leaseMs`, counted from when it was asked for. It is asked for every five seconds. */
export function useLease<Api extends Endpoints, Name extends keyof Api & string>(
  channel: Channel<Api>,
  endpoint: Name,
  payload: Takes<Api, Name>,
): Query<Gives<Api, Name>> {
  const t = useOwnText()
  const request = JSON.stringify(payload)
  const [state, setState] = useState<{ request?: string; value?: Gives<Api, Name>; error?: string }>({})
  useEffect(() => {
    let [asked, answered] = [0, 0]
    let expiry: ReturnType<typeof setTimeout> | undefined
    const lapse = (): void =>
      setState({ request, error: t('This could not be checked again in time, so it is hidden.') })
    async function load(): Promise<void> {
      const [number, at] = [++asked, Date.now()]
      const reply = await channel.call(endpoint, JSON.parse(request) as Takes<Api, Name>).then(
        (value) => ({ value }),
        (error: unknown) => ({ error: String(Object(error).message) }),
      )
      if (number < answered) return
      answered = number
      clearTimeout(expiry)
      if ('error' in reply) return setState({ request, ...reply })
      const left = at + (reply.value as { leaseMs: number }).leaseMs - Date.now()
      if (!(left > 0)) return lapse()
      setState({ request, ...reply })
      expiry = setTimeout(lapse, left)
    }
    void load()
    const timer = setInterval(load, REFRESH_MS)
    const stop = channel.changes.subscribe(load)
    return () => {
      answered = Infinity
      clearInterval(timer)
      clearTimeout(expiry)
      stop()
    }
  }, [channel, endpoint, request, t])
  return { ...(state.request === request && state), retry: channel.refresh }
}
