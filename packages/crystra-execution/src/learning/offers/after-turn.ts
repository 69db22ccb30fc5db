import { inNewestFormat, type LogEvent } from '@crystra/crystallizer/evidence/turns/log-file'
import { handBackIn, turnsOfSession } from '@crystra/crystallizer/evidence/turns/session-turns'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { countHandBack, countTurn } from './count.ts'
import type { Offer } from './offers.ts'

/** Reads a turn that has just ended from its events, as learning will later read it from the log. */
export async function offerAfterTurn(
  crystra: Crystra,
  catalog: Catalog,
  session: { id: string; version: number },
  logged: readonly object[],
): Promise<Offer | undefined> {
  const events = logged.map((event) => inNewestFormat(event as LogEvent, session.version))
  const [turn] = turnsOfSession(session.id, catalog.workspace, events)
  if (turn === undefined || typeof turn === 'string') return undefined
  const handBack = handBackIn(events, turn)
  return handBack ? countHandBack(crystra, catalog, turn, handBack) : countTurn(crystra, catalog, turn)
}
