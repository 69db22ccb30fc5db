import { endpoint } from '@crystra/host-kit/endpoints'
import * as Type from 'typebox'
import type { Charter, Stall } from '../charter.ts'
import type { Charters } from '../charters.ts'
import { ensure } from '../errors.ts'
import { stalenessOf } from '../files.ts'
import { recordIdsOf } from '../messages.ts'
import { vacantRoles } from '../roles.ts'
import { historyOf, outbox, requireCharter } from '../store.ts'
import { hashOf } from '../terms.ts'
import { deliveryOf, isSettled, type Sent } from './deliveries.ts'
import { Followed } from './followed.ts'

const STATES: Charter['state'][] = ['draft', 'active', 'paused', 'closed']
const ID = { id: Type.String() }

/** The host's side of the overlay. It only reads, so it avoids `status`, which sends what is owed. */
export function overlayOf(charters: Charters) {
  const { teams } = charters
  const followed = new Followed()
  const stallOf = (charter: Charter): Promise<Stall | undefined> =>
    followed.read(
      charter.charterId,
      () => charters.stallOf(charter),
      () => charter.state !== 'active' || charter.target.kind === 'session',
    )
  function find(id: string): Charter {
    ensure(charters.hasStore, `There is no charter "${id}".`)
    return requireCharter(charters.store, id)
  }
  async function noticesOf({ charterId, notices }: Charter) {
    const unsent = new Set(outbox(charters.store).map(({ recordId }) => recordId))
    const sent = async (recordId: string): Promise<Sent | undefined> =>
      (await followed.read(recordId, () => deliveryOf(teams, recordId), isSettled)) ??
      (unsent.has(recordId) ? { state: 'unsent' } : undefined)
    return Promise.all(
      notices.map(async (notice) => {
        const [delivery, answerDelivery] = await Promise.all(recordIdsOf(charterId, notice.id).map(sent))
        return { ...notice, delivery, answerDelivery }
      }),
    )
  }
  const endpoints = {
    coordinator: endpoint({}, () => teams.hasCoordinator),
    charters: endpoint({ session: Type.Optional(Type.String()) }, async ({ session }) =>
      Promise.all(
        (session ? await charters.listFor(session, STATES) : charters.list(STATES)).map(async (charter) => {
          const { charterId, level, state, closure, workspace, contract } = charter
          return {
            charterId,
            level,
            state,
            closure,
            workspace,
            outcome: contract.outcome,
            stall: await stallOf(charter),
          }
        }),
      ),
    ),
    charter: endpoint(ID, async ({ id }) => {
      const charter = find(id)
      return {
        ...charter,
        stall: await stallOf(charter),
        notices: await noticesOf(charter),
        hash: hashOf(charter),
        vacant: vacantRoles(charter),
      }
    }),
    history: endpoint(ID, ({ id }) => {
      const { charterId } = find(id)
      return historyOf(charters.store, charterId).toReversed()
    }),
    /** Apart from the rest, since it hashes files. */
    staleness: endpoint(ID, async ({ id }) => {
      const { drift, stale } = await stalenessOf(find(id))
      return { drift: Object.entries(drift), stale }
    }),
  }
  const revision = (): string =>
    JSON.stringify([teams.hasCoordinator, followed.revision(), charters.hasStore && charters.store.revision()])
  return { endpoints, revision }
}

export type Api = ReturnType<typeof overlayOf>['endpoints']
