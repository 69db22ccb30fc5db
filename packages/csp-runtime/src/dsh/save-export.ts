import { hash } from 'node:crypto'
import { UsageError } from '@crystra/host-kit/errors'
import type { CSPState } from '../format/schema.ts'
import type { States } from '../store.ts'

type Exported = CSPState & { export_hash?: string }

const hashOf = (state: Exported): string => hash('sha256', JSON.stringify({ ...state, export_hash: undefined }))

/** Replaces only what an export of the same session wrote, and nobody has changed since. */
export function saveExport(store: States, state: CSPState): void {
  const earlier: Exported | undefined = store.get(state.id)
  if (earlier && earlier.agent.id !== state.agent.id)
    throw new UsageError(`The state "${state.id}" is of ${earlier.agent.id}. Choose another id.`)
  if (earlier && earlier.export_hash !== hashOf(earlier))
    throw new UsageError(`The state "${state.id}" was edited, so it is kept. Export to another id, or delete its file.`)
  const stamped: Exported = { ...state, export_hash: hashOf(state) }
  store.save(stamped)
}
