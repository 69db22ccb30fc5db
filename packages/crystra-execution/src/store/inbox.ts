import type { Store } from '@crystra/host-kit/store'
import type { Event } from '@crystra/workflow/engine/protocol'
import type { Slots } from '@crystra/workflow/engine/slots'

/** Puts the event in its slot. If another event got there first, it keeps the slot and is returned. */
export function post(store: Store, key: number, slot: string, event: Event): Event | undefined {
  if (store.run('INSERT OR IGNORE INTO inbox VALUES (?, ?, ?)', key, slot, JSON.stringify(event)).changes > 0)
    return undefined
  const first = store.get<{ event: string }>('SELECT event FROM inbox WHERE run = ? AND slot = ?', key, slot)
  return first && store.parse<Event>(first.event, 'an answer')
}

/** The events that people have posted, in order. */
export function posted(store: Store, key: number): { slot: string; event: Event }[] {
  return store
    .all<{ slot: string; event: string }>('SELECT slot, event FROM inbox WHERE run = ? ORDER BY rowid', key)
    .map(({ slot, event }) => ({ slot, event: store.parse<Event>(event, 'an answer') }))
}

export function undelivered(store: Store, key: number, slots: Slots): Event[] {
  return posted(store, key).flatMap(({ slot, event }) => (slots.isOpen(slot, event) ? event : []))
}
