import type { Delivery } from '@crystra/session-coordinator'
import type { Teams } from '../teams.ts'

export interface Sent {
  state: Delivery['state'] | 'unsent' | 'waiting'
  reason?: string
}

export const isSettled = (sent: Sent | undefined): boolean =>
  !sent || sent.state === 'acknowledged' || sent.state === 'failed'

/** Nothing when that cannot be known. */
export async function deliveryOf(teams: Teams, recordId: string): Promise<Sent | undefined> {
  try {
    const delivery = (await teams.coordinator.getCoordinationRecord(recordId))?.deliveries[0]
    return delivery && { state: delivery.isWaiting ? 'waiting' : delivery.state, reason: delivery.proof.reason }
  } catch {
    return undefined
  }
}
