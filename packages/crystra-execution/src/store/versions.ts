import type { Store } from '@crystra/host-kit/store'
import type { Lesson, LessonTurn } from './lessons.ts'
import type { Manifest } from './manifests.ts'

export const VERSION_TABLE = `
  CREATE TABLE versions (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace TEXT NOT NULL,
    name TEXT NOT NULL,
    behaviour TEXT NOT NULL,
    is_declined INTEGER NOT NULL,
    version TEXT NOT NULL,
    consent TEXT,
    UNIQUE (workspace, name, behaviour)
  ) STRICT;

  ALTER TABLE lessons ADD COLUMN written TEXT;`

/** A new version of a workflow. It is kept here, and reaches the workflow's file only when a person adopts it. */
export interface Version {
  text: string
  /** What takes the place of the workflow's lesson then. */
  lesson: Lesson
  turns: LessonTurn[]
}

export type StoredVersion = Version & { isDeclined: boolean }

/** A person's word that a version is to be adopted, which holds once the file has this manifest's text. */
export interface Consent {
  manifest: Manifest
  by: string
}

export class Versions {
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  /** It takes the place of the version that was waiting. Those that were declined are remembered. */
  add(workspace: string, version: Version): void {
    const { name, behaviour } = version.lesson
    this.store.transaction(() => {
      const sql = 'DELETE FROM versions WHERE workspace = ? AND name = ? AND NOT is_declined AND consent IS NULL'
      this.store.run(sql, workspace, name)
      const row = [workspace, name, behaviour, JSON.stringify(version)]
      this.store.run('INSERT OR REPLACE INTO versions VALUES (NULL, ?, ?, ?, 0, ?, NULL)', ...row)
    })
  }

  /** The newest comes first. */
  list(workspace: string, name: string): StoredVersion[] {
    const sql = 'SELECT version, is_declined FROM versions WHERE workspace = ? AND name = ? ORDER BY revision DESC'
    return this.store
      .all<{ version: string; is_declined: number }>(sql, workspace, name)
      .map((row) => ({ ...this.parse<Version>(row.version), isDeclined: row.is_declined === 1 }))
  }

  /** Declines the newest version, or takes that back. */
  setDeclined(workspace: string, name: string, isDeclined: boolean): void {
    const newest = 'SELECT max(revision) FROM versions WHERE workspace = ? AND name = ?'
    this.store.run(
      `UPDATE versions SET is_declined = ? WHERE revision = (${newest})`,
      Number(isDeclined),
      workspace,
      name,
    )
  }

  /** Stores the version as the person saw it, with their consent. */
  consent(workspace: string, version: Version, consent: Consent): void {
    const { name, behaviour } = version.lesson
    const row = [workspace, name, behaviour, JSON.stringify(version), JSON.stringify(consent)]
    this.store.run('INSERT OR REPLACE INTO versions VALUES (NULL, ?, ?, ?, 0, ?, ?)', ...row)
  }

  consented(workspace: string): (Version & Consent)[] {
    const sql = 'SELECT version, consent FROM versions WHERE workspace = ? AND consent IS NOT NULL'
    return this.store
      .all<{ version: string; consent: string }>(sql, workspace)
      .map((row) => ({ ...this.parse<Version>(row.version), ...this.parse<Consent>(row.consent) }))
  }

  forget(workspace: string, name: string): void {
    this.store.run('DELETE FROM versions WHERE workspace = ? AND name = ?', workspace, name)
  }

  private parse<Value>(text: string): Value {
    return this.store.parse<Value>(text, 'a new version of a workflow')
  }
}
