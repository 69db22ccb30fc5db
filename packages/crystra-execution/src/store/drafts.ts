import type { Store } from '@crystra/host-kit/store'

/** One saved version of a workflow's file. Its content never changes. */
export interface Draft {
  seq: number
  namespace: string
  proposalId: string
  path: string
  revision: string
  baseRevision: string
  /** The revision of the source that its line of drafts began from. */
  source: string
  /** That source's text, which a merge needs. Drafts from before it was stored have none. */
  sourceContent: string | null
  content: string
}

/** A message that tells one session of one saved draft. */
export interface Notice {
  seq: number
  path: string
  revision: string
  session: string
  text: string
  /** Whether it has yet to be put in the session's inbox. */
  isDue: 0 | 1
}

/** In the execution store, and in the one under `resourceDraftRoot`. */
export const DRAFT_TABLES = `
  CREATE TABLE drafts (
    seq INTEGER PRIMARY KEY,
    namespace TEXT NOT NULL,
    proposal TEXT NOT NULL,
    path TEXT NOT NULL,
    revision TEXT NOT NULL UNIQUE,
    base TEXT NOT NULL,
    source TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (namespace, proposal)
  ) STRICT;

  CREATE TABLE notices (seq INTEGER PRIMARY KEY, session TEXT NOT NULL, text TEXT NOT NULL, is_due INTEGER NOT NULL) STRICT;
`

export const DRAFT_SOURCES = 'ALTER TABLE drafts ADD COLUMN source_content TEXT;'

const DRAFT = `SELECT seq, namespace, proposal AS proposalId, path, revision, base AS baseRevision, source,
  source_content AS sourceContent, content FROM drafts`
const NOTICE = 'SELECT seq, path, revision, session, text, is_due AS isDue FROM notices JOIN drafts USING (seq)'

/** A namespace holds the drafts of one workflow. The drafts of one file that began from the same source are a line. */
export class Drafts {
  readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  /** Gives the latest draft of the line that began from this source, unless that was adopted or discarded. */
  latest(namespace: string, path: string, source: string): Draft | undefined {
    const sql = `${DRAFT} WHERE namespace = ? AND path = ? AND source = ? AND is_open ORDER BY seq DESC LIMIT 1`
    return this.store.get(sql, namespace, path, source)
  }

  /** Lists the latest draft of each line that is still open, newest first. */
  openLines(namespace: string): Draft[] {
    const latest = 'SELECT max(seq) FROM drafts WHERE namespace = ? AND is_open GROUP BY path, source'
    return this.store.all(`${DRAFT} WHERE seq IN (${latest}) ORDER BY seq DESC`, namespace)
  }

  /** Lists the namespaces that have an open line. */
  openNamespaces(): string[] {
    const rows = this.store.all<{ namespace: string }>('SELECT DISTINCT namespace FROM drafts WHERE is_open')
    return rows.map(({ namespace }) => namespace)
  }

  find(namespace: string, key: 'revision' | 'proposal', value: string): Draft | undefined {
    return this.store.get(`${DRAFT} WHERE namespace = ? AND ${key} = ?`, namespace, value)
  }

  add(draft: Omit<Draft, 'seq'>, notice: Pick<Notice, 'session' | 'text'> | undefined): void {
    const sql =
      'INSERT INTO drafts VALUES (NULL, @namespace, @proposalId, @path, @revision, @baseRevision, @source, 1, @content, @sourceContent)'
    const seq = this.store.run(sql, draft).lastInsertRowid
    if (notice) this.store.run('INSERT INTO notices VALUES (?, ?, ?, 1)', seq, notice.session, notice.text)
  }

  /** Closes a draft and those before it in its line. They can still be read by their revisions. */
  close({ namespace, path, source, seq }: Draft): void {
    const sql = 'UPDATE drafts SET is_open = 0 WHERE namespace = ? AND path = ? AND source = ? AND seq <= ?'
    this.store.run(sql, namespace, path, source, seq)
  }

  /** Lists the notices of a workflow's drafts, oldest first. */
  notices(namespace: string): Notice[] {
    return this.store.all(`${NOTICE} WHERE namespace = ? ORDER BY seq`, namespace)
  }

  noticesFor(session: string): Notice[] {
    return this.store.all(`${NOTICE} WHERE session = ? ORDER BY seq`, session)
  }

  setDue(notices: Notice[], isDue: boolean): void {
    if (notices.length > 0)
      this.store.run(
        'UPDATE notices SET is_due = ? WHERE seq IN (SELECT value FROM json_each(?))',
        Number(isDue),
        JSON.stringify(notices.map(({ seq }) => seq)),
      )
  }
}
