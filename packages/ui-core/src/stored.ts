import { useState } from 'react'

/** State that outlives its component and a reload. Give the component a `key` that follows this one. */
export function useStored<Value>(
  storage: Storage,
  key: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(
    () => (JSON.parse(storage.getItem(key) ?? 'null') ?? undefined) as Value | undefined,
  )
  return [
    value,
    (next) => {
      // First, so that a full storage costs only the copy.
      setValue(next)
      if (next === undefined) storage.removeItem(key)
      else storage.setItem(key, JSON.stringify(next))
    },
  ]
}

/**
 * Text that a person has not saved yet. Each tab keeps its own, so that two tabs never overwrite each other's, and a
 * new tab starts from the latest, so that closing one loses nothing.
 */
export function useUnsaved<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [own, setOwn] = useStored<Value>(sessionStorage, key)
  const [latest, setLatest] = useStored<Value>(localStorage, key)
  return [
    own ?? latest,
    (next) => {
      const isLatestOwn = localStorage.getItem(key) === JSON.stringify(own ?? latest)
      const others = next === undefined && !isLatestOwn ? localStorage.getItem(key) : null
      setOwn(next)
      setLatest(next)
      // Saving here must not clear what another tab has typed since.
      if (others !== null) localStorage.setItem(key, others)
    },
  ]
}
