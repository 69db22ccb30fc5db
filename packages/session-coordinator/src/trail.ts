import { Trail } from '@crystra/host-kit/trail'
import type { Delivery } from './contract.ts'

const MESSAGE_PREFIX = 'coordination:'

export const messageIdOf = (recordId: string, sessionId: string): string => `${MESSAGE_PREFIX}${recordId}:${sessionId}`

export class DeliveryTrail extends Trail {
  constructor() {
    super(MESSAGE_PREFIX)
  }

  findingOf(id: string): Omit<Delivery, 'sessionId'> {
    const place = this.placeOf(id)
    return {
      state: place === 'nowhere' ? 'pending' : place === 'consumed' ? 'acknowledged' : 'delivered',
      proof: this.proofOf(id),
    }
  }
}
