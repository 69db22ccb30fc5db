import type { JsonObject } from '@crystra/host-kit/json'
import type { Listing } from '../../runs/crystra.ts'

const LISTED = 50

/** What the model learns of the workflows whose name or description holds the text that it searched for. */
export function listForModel(all: Listing[], search: string): JsonObject {
  const listings = all.map((listing): JsonObject => {
    const { name, adopted } = listing
    return listing.state === 'invalid'
      ? { name, error: listing.error }
      : { name, description: listing.description, inputs: listing.inputs, adopted }
  })
  const found = listings.filter(({ name, description }) =>
    `${String(name)} ${String(description ?? '')}`.toLowerCase().includes(search.toLowerCase()),
  )
  return { workflows: found.slice(0, LISTED), ...(found.length > LISTED && { notShown: found.length - LISTED }) }
}
