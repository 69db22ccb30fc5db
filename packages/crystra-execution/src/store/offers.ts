import type { Store } from '@crystra/host-kit/store'

export const OFFER_TABLE = `
  CREATE TABLE offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace TEXT NOT NULL,
    subject TEXT NOT NULL,
    session TEXT NOT NULL,
    state TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    offer TEXT NOT NULL,
    UNIQUE (workspace, subject)
  ) STRICT;`

/** To learn a chore that the agent has done several times, or a new version of the workflow that handed it back. */
export interface LearnOffer {
  kind: 'learn'
  /** The chore's number among the counted turns. An offer of a new version has none. */
  chore?: number
  /** The ids of the turns that led to the offer, oldest first. */
  turns: string[]
  /** How the person asked, once for each wording. */
  requests: string[]
  /** What those turns cost together. */
  modelCalls: number
  tokens: number
  /** The adopted workflow that handed these turns back, if the offer is for a new version of it. */
  workflow?: string
  /** What came of the latest attempt to learn it: the workflow's name, or why there is none. */
  outcome?: { name: string } | { reason: string; wasModelAsked: boolean }
}

/** To adopt a candidate that has passed the trial, such as a draft that the model submitted. */
export interface AdoptOffer {
  kind: 'adopt'
  name: string
  /** Tells this candidate from another of the same name, so that each is offered once. */
  digest: string
}

/** To let an adopted workflow answer one more wording. */
export interface WordingOffer {
  kind: 'wording'
  workflow: string
  /** What the person typed. */
  request: string
  /** The same, with its values as slots. */
  phrase: string
}

/** Something that a person may accept or decline whenever they like. Its texts must be redacted already. */
export type Offer = LearnOffer | AdoptOffer | WordingOffer

/** An offer that is `put away` has left its chat unanswered, and is still listed. */
export type OfferState = 'open' | 'put away' | 'accepted' | 'declined'

export interface OfferRecord<Kind extends Offer = Offer> {
  id: number
  /** The session in which it was made. */
  session: string
  state: OfferState
  madeAt: number
  offer: Kind
}

type Row = Omit<OfferRecord, 'offer'> & { offer: string }

const COLUMNS = 'id, session, state, made_at AS madeAt, offer'

export class Offers {
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  /** Gives nothing when the subject has been offered in this workspace before, by any process. */
  add(workspace: string, subject: string, session: string, offer: Offer): OfferRecord | undefined {
    const sql = `INSERT INTO offers (workspace, subject, session, state, made_at, offer)
      SELECT @workspace, @subject, @session, 'open', @now, @offer
      WHERE NOT EXISTS (SELECT 1 FROM offers WHERE workspace = @workspace AND subject = @subject) RETURNING ${COLUMNS}`
    const row = this.store.get<Row>(sql, { workspace, subject, session, now: Date.now(), offer: JSON.stringify(offer) })
    return row && this.recordOf(row)
  }

  /** Oldest first. */
  list(workspace: string): OfferRecord[] {
    const sql = `SELECT ${COLUMNS} FROM offers WHERE workspace = ? ORDER BY id`
    return this.store.all<Row>(sql, workspace).map((row) => this.recordOf(row))
  }

  setState(id: number, state: OfferState): void {
    this.store.run('UPDATE offers SET state = ? WHERE id = ?', state, id)
  }

  update(id: number, offer: Offer): void {
    this.store.run('UPDATE offers SET offer = ? WHERE id = ?', JSON.stringify(offer), id)
  }

  /** Deletes the old accepted offers of one workspace or of all. Any other would be made again if it were forgotten. */
  prune(workspace: string | undefined, before: number): void {
    const sql = "DELETE FROM offers WHERE workspace = coalesce(?, workspace) AND made_at <= ? AND state = 'accepted'"
    this.store.run(sql, workspace ?? null, before)
  }

  private recordOf(row: Row): OfferRecord {
    return { ...row, offer: this.store.parse<Offer>(row.offer, `offer ${row.id}`) }
  }
}
