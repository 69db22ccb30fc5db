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
