// What ordinary work needs outside the workspace: caches, shared memory and git's own folder.
import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { bindLine, type Mask } from '@crystra/host-kit/confinement/mounts'
import { allIds } from '@crystra/host-kit/confinement/root'
import { entryAt, isInside, realPathOf } from '@crystra/host-kit/paths'
import { CacheLayers, LAYERS_FOLDER, nameOf } from './cache-layers.ts'
import { type Cache, cachesOf, pnpmVariables } from './caches.ts'
import type { Circumstances } from './file-hints.ts'
import { OPERATIONS } from './file-rules.ts'
import { gitAccessFor, gitVariable } from './git-folders.ts'
import type { GitWatch } from './git-watch.ts'
import { judgeFile } from './judge.ts'
import type { Policy } from './policy.ts'

/** What one command is given. */
export interface Provision {
  /** For the host's runner. */
  writable: string[]
  /** They are mounted before any mask. */
  lines: string[]
  masks: Mask[]
  /** As NAME=VALUE. */
  variables: string[]
  /** A folder for this command's own files. */
  lease?: string
  /** Removes that folder, unless the command still runs. */
  release?: () => void
  circumstances?: Circumstances
}

export const NOTHING: Provision = { writable: [], lines: [], masks: [], variables: [] }

function ensureFolder(path: string): boolean {
  try {
    mkdirSync(path, { recursive: true })
    return true
  } catch {
    return false
  }
}

/** For the commands that may write under one policy. */
export class Provisions {
  private readonly policy: Policy
  private readonly home: string
  private readonly layers: CacheLayers
  private readonly caches: Cache[]
  private readonly pnpmStore: string
  private readonly isLoneRoot = process.getuid?.() === 0 && !allIds()

  /** `home` is DSH's. */
  constructor(policy: Policy, home: string) {
    this.policy = policy
    this.home = realPathOf(home)
    this.layers = new CacheLayers(realPathOf(join(home, LAYERS_FOLDER)), policy.root)
    const { caches, pnpmStore } = cachesOf(process.env, homedir())
    this.pnpmStore = pnpmStore
    this.caches = caches.filter(({ path, isWanted }) => (isWanted || entryAt(path)) && this.mayOpen(path))
  }

  withMounts(gitWatch: GitWatch): Provision {
    const { root } = this.policy
    const git = gitAccessFor(root, gitWatch, (folder) => this.mayOpen(folder))
    const memory = realPathOf('/dev/shm')
    const shared = entryAt(memory) && this.mayOpen(memory) && this.mayCover(memory) ? [memory] : []
    const caches = this.orNothing(() => this.layered(git.writable))
    return {
      ...caches,
      writable: [...caches.writable, ...shared, ...git.writable],
      lines: [...caches.lines, ...shared.map((path) => `shm ${path} tmpfs nosuid,nodev,mode=1777`)],
      masks: git.masks,
      variables: [...caches.variables, ...(git.writable.length > 0 ? [gitVariable(process.env)] : [])],
      circumstances: {
        gitFolder: git.writable[0],
        readOnlyCaches: this.caches
          .filter(
            ({ path, variables }) => variables.length === 0 && !caches.writable.some((open) => isInside(path, open)),
          )
          .map(({ path }) => path),
        isLoneRoot: this.isLoneRoot,
      },
    }
  }

  /** For a machine that has only DSH's own sandbox. */
  withoutMounts(): Provision {
    return this.orNothing(() => {
      const folder = this.plainFolder()
      return { ...NOTHING, writable: [folder], variables: this.moved(this.caches, folder) }
    })
  }

  /** A full or read-only disk costs a command its caches, and nothing else. */
  private orNothing(provide: () => Provision): Provision {
    try {
      this.layers.markUsed()
      return provide()
    } catch {
      return NOTHING
    }
  }

  private layered(gitFolders: string[]): Provision {
    const covered: string[] = []
    const isCovered = (path: string): boolean => covered.some((outer) => isInside(path, outer))
    const wanted = [...new Set(this.caches.map(({ path }) => path))]
      .filter((path) => this.mayCover(path, gitFolders))
      .toSorted((a, b) => a.length - b.length)
    const outermost = wanted.filter((path) => !wanted.some((outer) => outer !== path && isInside(path, outer)))
    this.layers.tryTogether(outermost.filter(ensureFolder))
    for (const path of wanted)
      if (!isCovered(path) && ensureFolder(path) && this.layers.canCover(path)) covered.push(path)
    const { lines, folder } = this.layers.lease(covered)
    const variables = isCovered(realPathOf(this.pnpmStore)) ? pnpmVariables(this.pnpmStore, this.policy.root) : []
    const provision = {
      ...NOTHING,
      writable: covered,
      lines,
      variables,
      lease: folder,
      release: () => this.layers.release(folder),
    }
    const bare = this.caches.filter((cache) => !isCovered(cache.path) && cache.variables.length > 0)
    if (bare.length === 0) return provision
    // The folder of all layers is hidden from commands, so this one is shown at another place.
    const view = realPathOf(join(this.home, 'crystra/cache'))
    mkdirSync(view, { recursive: true })
    return {
      ...provision,
      writable: [...covered, view],
      lines: [...lines, bindLine(this.plainFolder(), view, 'writable')],
      variables: [...variables, ...this.moved(bare, view)],
    }
  }

  private plainFolder(): string {
    const folder = join(this.layers.folder, 'plain')
    mkdirSync(folder, { recursive: true })
    return folder
  }

  private moved(caches: Cache[], folder: string): string[] {
    return caches.flatMap(({ path, variables }) => {
      const browsers = join(path, 'ms-playwright')
      const keepsBrowsers = !process.env.PLAYWRIGHT_BROWSERS_PATH && entryAt(browsers)
      return [
        ...variables.map((name) => `${name}=${join(folder, nameOf(path))}`),
        ...(keepsBrowsers ? [`PLAYWRIGHT_BROWSERS_PATH=${browsers}`] : []),
      ]
    })
  }

  /** Whether commands cannot write the folder yet, and no rule keeps it from them. */
  private mayOpen(folder: string): boolean {
    const { root, writableRoots } = this.policy
    return (
      ![root, '/tmp', ...writableRoots].some((open) => isInside(folder, open)) &&
      OPERATIONS.every((operation) => !judgeFile(this.policy, operation, folder))
    )
  }

  /** A cover would swallow the writes to a folder in it that must get them. */
  private mayCover(folder: string, more: string[] = []): boolean {
    const { root, writableRoots } = this.policy
    return ![root, this.home, realPathOf(homedir()), ...writableRoots, ...more].some((real) => isInside(real, folder))
  }
}
