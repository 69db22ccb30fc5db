import type { Store } from '@crystra/host-kit/store'

/** The session in which a person discusses a task or a workflow. */
export interface SessionBinding {
  session: string
  /** The version of a workflow that the person let the session read. */
  revision: string
  notifies: 0 | 1
}

export const namespaceOf = (kind: 'task' | 'workflow', workspace: string, name: string): string =>
  JSON.stringify([kind, workspace, name])

export class Bindings {
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  of(namespace: string): SessionBinding | undefined {
    return this.store.get('SELECT session, revision, notifies FROM bindings WHERE namespace = ?', namespace)
  }

  set(namespace: string, binding: SessionBinding | undefined): void {
    if (binding)
      this.store.run('INSERT OR REPLACE INTO bindings VALUES (@namespace, @session, @revision, @notifies)', {
        ...binding,
        namespace,
      })
    else this.store.run('DELETE FROM bindings WHERE namespace = ?', namespace)
  }
}
