import type { Store } from '@crystra/host-kit/store'

/** Records that a notice has been given, and says whether this is the first time in this DSH home. */
export const isFirstTime = (store: Store, name: string): boolean =>
  !store.get('SELECT 1 FROM notices WHERE name = ?', name) &&
  store.run('INSERT OR IGNORE INTO notices VALUES (?)', name).changes > 0
