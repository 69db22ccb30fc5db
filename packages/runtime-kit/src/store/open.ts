import { join } from 'node:path'
import { Store } from '@crystra/host-kit/store'

const MIGRATIONS = [
  `
  -- Few rows: any filter picks some of these, and each has its own run of the index below.
  CREATE TABLE kinds (
    kind INTEGER PRIMARY KEY,
    profile TEXT NOT NULL,
    tool TEXT NOT NULL,
    action TEXT NOT NULL,
    decision TEXT NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (profile, tool, action, decision, result)
  ) STRICT;

  CREATE TABLE audit (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    session TEXT NOT NULL,
    call TEXT NOT NULL,
    ms INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    shownBytes INTEGER NOT NULL,
    tokens INTEGER NOT NULL,
    detail TEXT NOT NULL,
    hash TEXT NOT NULL
  ) STRICT;
  CREATE INDEX audit_by_kind ON audit (kind, at);
  CREATE INDEX audit_by_session ON audit (session, at);

  -- The last row that retention deleted, where the chain now starts.
  CREATE TABLE anchor (id INTEGER NOT NULL, hash TEXT NOT NULL) STRICT;
  INSERT INTO anchor VALUES (0, '');

  CREATE TRIGGER audit_is_not_changed BEFORE UPDATE ON audit
  BEGIN SELECT RAISE(ABORT, 'the audit is append-only'); END;
  CREATE TRIGGER audit_is_not_deleted BEFORE DELETE ON audit WHEN old.id > (SELECT id FROM anchor)
  BEGIN SELECT RAISE(ABORT, 'the audit is append-only'); END;

  -- A step with no outcome has begun and not ended.
  CREATE TABLE template_steps (
    job TEXT NOT NULL,
    position INTEGER NOT NULL,
    tool TEXT NOT NULL,
    at INTEGER NOT NULL,
    outcome TEXT,
    PRIMARY KEY (job, position)
  ) STRICT;

  -- An undo is a turn too, so that it can be taken back.
  CREATE TABLE undo_turns (
    id TEXT PRIMARY KEY,
    session TEXT NOT NULL,
    workspace TEXT NOT NULL,
    undoes TEXT,
    at INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    changes INTEGER NOT NULL,
    isUndone INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE undo_steps (id INTEGER PRIMARY KEY, turn TEXT NOT NULL, step TEXT NOT NULL) STRICT;
  CREATE INDEX undo_steps_by_turn ON undo_steps (turn);

  CREATE TABLE notices (name TEXT PRIMARY KEY) STRICT;
  `,
  `
  -- What the model of a session has yet to be told about undos.
  CREATE TABLE undo_news (session TEXT NOT NULL, text TEXT NOT NULL) STRICT;
  CREATE INDEX undo_news_by_session ON undo_news (session);

  -- The calls that may change something and have no row in the audit yet.
  CREATE TABLE begun_calls (
    session TEXT NOT NULL,
    call TEXT NOT NULL,
    pid INTEGER NOT NULL,
    process TEXT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (session, call)
  ) STRICT;
  `,
]

export const openStore = (home: string): Store => new Store(join(home, 'crystra', 'runtime-kit.db'), MIGRATIONS)
