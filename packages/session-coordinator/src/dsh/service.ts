import { messageOf } from '@crystra/host-kit/errors'
import { CONTRACT_VERSION, type CoordinationRecord, type SessionCoordinator } from '../contract.ts'
import { countOpen } from '../store/deliveries.ts'
import { acceptRecord, findRecord, requireRecord, threadOf } from '../store/records.ts'
import {
  attachSession,
  closeWorkstream,
  createWorkstream,
  detachSession,
  findWorkstream,
  membersOf,
  requireWorkstream,
  workstreamsOf,
} from '../store/workstreams.ts'
import type { Courier } from './courier.ts'

export function serviceOf(courier: Courier): SessionCoordinator {
  async function forRecipients(
    recordId: string,
    act: (sessionId: string) => Promise<void>,
  ): Promise<CoordinationRecord> {
    for (const { sessionId } of requireRecord(courier.store, recordId).deliveries) await act(sessionId)
    return requireRecord(courier.store, recordId)
  }

  return {
    contractVersion: CONTRACT_VERSION,
    createWorkstream: async (input) => createWorkstream(courier.store, input),
    getWorkstream: async (id) => findWorkstream(courier.store, id),
    closeWorkstream: async (id, expectedRevision) => closeWorkstream(courier.store, id, expectedRevision),
    attachSession: async (id, sessionId, options) => attachSession(courier.store, id, sessionId, options?.name),
    detachSession: async (id, sessionId) => detachSession(courier.store, id, sessionId),
    listWorkstreamSessions: async (id) => membersOf(courier.store, requireWorkstream(courier.store, id).workstreamId),
    listSessionWorkstreams: async (sessionId) => (courier.hasStore ? workstreamsOf(courier.store, sessionId) : []),
    async acceptCoordinationRecord(input) {
      const record = acceptRecord(courier.store, input, courier.config.maxBodyBytes)
      for (const { sessionId } of record.deliveries) courier.schedule(sessionId)
      return record
    },
    async getCoordinationRecord(recordId) {
      const record = findRecord(courier.store, recordId)
      return record && courier.markWaits(record)
    },
    getThread: async (id, correlationId) => threadOf(courier.store, id, correlationId),
    processCoordinationRecord: (recordId) => forRecipients(recordId, (sessionId) => courier.deliver(sessionId)),
    reconcileCoordinationRecord: (recordId) => forRecipients(recordId, (sessionId) => courier.reconcile(sessionId)),
    async health() {
      const contractVersion = CONTRACT_VERSION
      try {
        const openDeliveries = courier.hasStore ? countOpen(courier.store) : 0
        const [stale] = courier.staleSessions
        const reason =
          courier.fault ??
          (stale &&
            `Another DSH process has opened ${stale} since this one did. Its messages go there, or wait for a restart.`) ??
          (courier.config.problem && `In the settings, ${courier.config.problem}.`)
        return reason
          ? { contractVersion, status: 'degraded', reason }
          : { contractVersion, status: 'ok', openDeliveries }
      } catch (error) {
        return { contractVersion, status: 'degraded', reason: messageOf(error) }
      }
    },
  }
}
