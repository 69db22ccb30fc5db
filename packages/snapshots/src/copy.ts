import { copyFileSync, mkdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { entryAt } from './disk.ts'
import { Layout } from './layout.ts'
import { headCommitOf, type Repository } from './repository.ts'
import type { Site } from './scan.ts'
import { writeRepository } from './stand-in.ts'
import { Store } from './store.ts'
import { type Effect, type Snapshot, SnapshotError } from './types.ts'
import { Workspace } from './workspace.ts'

/** A copy's repository is its own .git folder or none, wherever a command has made that point. */
function repositoryIn(top: string): Repository | undefined {
  if (!entryAt(top)?.isDirectory()) throw new SnapshotError(`The copy ${top} has been removed or replaced.`)
  const gitDir = join(top, '.git')
  const isThere = entryAt(gitDir)?.isDirectory() && entryAt(join(gitDir, 'HEAD'))
  return isThere ? { top, gitDir, commonDir: gitDir, prefix: '', isOwn: true } : undefined
}

/** A scratch workspace. Commands should be able to write `folder` only: the rest of the scratch is trusted. */
export class Copy extends Workspace {
  readonly folder: string
  /** The one folder outside `folder` that git in the copy reads. */
  readonly borrowed: string
  readonly #source: Site
  readonly #layout: Layout

  constructor(source: Site, scratch: string) {
    const folder = join(scratch, 'workspace')
    super({
      folder,
      store: new Store(join(scratch, 'store'), source.store),
      limits: source.limits,
      own: join(folder, relative(source.folder, source.own)),
      repository: () => repositoryIn(folder),
      rulesRepository: source.repository,
    })
    mkdirSync(scratch, { recursive: true, mode: 0o700 })
    mkdirSync(folder, { recursive: true })
    this.folder = folder
    this.borrowed = source.store.objects
    this.#source = source
    this.#layout = new Layout(folder, source)
  }

  /** Makes the copy hold a snapshot and nothing else. Without `remotes`, each stands where its tracking refs say. */
  async reset(snapshot: Snapshot, remotes?: Effect['remotes']): Promise<void> {
    const { store } = this.site
    const state = snapshot.repository
    const gitDir = join(this.folder, '.git')
    store.create()
    await this.#layout.show(store, snapshot.files)
    if (state) {
      const real = this.#source.repository()
      await writeRepository({ gitDir, state, remotes: remotes ?? state.refs, store: this.#source.store, real })
    }
    await this.scanner.adopt(snapshot, async (scan) => {
      if (!state) return
      const staged = state.staged ?? headCommitOf(state)
      await scan.git(['read-tree', ...(staged ? ['--reset', staged] : ['--empty'])])
      copyFileSync(scan.index, join(gitDir, 'index'))
    })
  }
}
