import type { Delivery } from '@crystra/session-coordinator'
import type { Teams } from '../teams.ts'

export interface Sent {
  state: Delivery['state'] | 'unsent'
  reason?: string
}

/** Reads delivery states, and follows the open ones that a page has seen, since the coordinator announces no change. */
export class Deliveries {
  private readonly teams: Teams
  private readonly followed = new Map<string, Sent['state'] | undefined>()
  private changes = 0

  constructor(teams: Teams) {
    this.teams = teams
  }

  /** Nothing when that cannot be known. */
  async of(recordId: string): Promise<Sent | undefined> {
    const sent = await this.read(recordId)
    if (sent && sent.state !== 'acknowledged' && sent.state !== 'failed') this.followed.set(recordId, sent.state)
    return sent
  }

  /** What this look finds shows in the next. */
  revision(): number {
    for (const [recordId, state] of this.followed)
      void this.read(recordId).then((sent) => {
        if (sent?.state !== state && this.followed.delete(recordId)) this.changes++
      })
    return this.changes
  }

  private async read(recordId: string): Promise<Sent | undefined> {
    try {
      const delivery = (await this.teams.coordinator.getCoordinationRecord(recordId))?.deliveries[0]
      return delivery && { state: delivery.state, reason: delivery.proof.reason }
    } catch {
      return undefined
    }
  }
}
