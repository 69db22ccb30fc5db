import { join } from 'node:path'
import { Store } from '@crystra/host-kit/store'

const MIGRATIONS = [
  `
  CREATE TABLE workstreams (
    workstreamId TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    createdAt TEXT NOT NULL,
    wakes INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE members (
    workstreamId TEXT NOT NULL,
    sessionId TEXT NOT NULL,
    name TEXT,
    UNIQUE (workstreamId, sessionId),
    UNIQUE (workstreamId, name)
  ) STRICT;
  CREATE INDEX members_by_session ON members (sessionId);

  CREATE TABLE records (
    seq INTEGER PRIMARY KEY,
    recordId TEXT NOT NULL UNIQUE,
    workstreamId TEXT NOT NULL,
    correlationId TEXT NOT NULL,
    acceptedAt TEXT NOT NULL,
    recipients TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX records_by_thread ON records (workstreamId, correlationId);
  CREATE TRIGGER records_are_immutable BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'a record never changes'); END;

  -- One is open until it is acknowledged or fails. isSent is set before the inbox gets it, so 0 proves that no log has it.
  CREATE TABLE deliveries (
    seq INTEGER NOT NULL,
    sessionId TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'pending',
    isOpen INTEGER NOT NULL DEFAULT 1,
    isSent INTEGER NOT NULL DEFAULT 0,
    proof TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (sessionId, isOpen, seq)
  ) STRICT, WITHOUT ROWID;

  -- When a session was last opened. A process that opened it earlier has a stale log, and must not write to it.
  CREATE TABLE holders (sessionId TEXT PRIMARY KEY, openedAt INTEGER NOT NULL) STRICT;
  `,
]

export const storePath = (home: string): string => join(home, 'crystra', 'session-coordinator.db')

export function openStore(home: string): Store {
  const store = new Store(storePath(home), MIGRATIONS)
  // A record writes four pages, so the usual short WAL would be folded in four times as often.
  store.get('PRAGMA wal_autocheckpoint = 1000')
  return store
}
