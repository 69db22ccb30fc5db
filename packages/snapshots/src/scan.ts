import type { Stats } from 'node:fs'
import { join, relative } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { canKeep, contentOf } from './content.ts'
import { entryAt, entryIn, foldersAbove, isFileOrLink, isReserved, modeOf, pathIn, stampOf } from './disk.ts'
import { asFields, fieldsOf, type GitOptions, GitTimeout, NO_OBJECT } from './git.ts'
import { isCurrent, listingOf } from './listing.ts'
import type { Memory } from './memory.ts'
import { withModesOf, withoutSettled } from './modes.ts'
import { markUntidy } from './records.ts'
import type { Repository } from './repository.ts'
import type { Store } from './store.ts'
import { type Limits, SnapshotError } from './types.ts'

/** A folder to take snapshots of. */
export interface Site {
  folder: string
  store: Store
  limits: Limits
  repository(): Repository | undefined
  /** Whose ignore rules hold. For a copy it is the user's repository, so a command cannot hide what it writes. */
  rulesRepository(): Repository | undefined
  /** A folder to leave out, should it lie inside: the one that holds the stores. */
  own: string
  /** More patterns to ignore, which outrank the workspace's own rules. */
  alsoIgnored?: string[]
  /** A baseline remembers all permissions, of which git keeps only the executable bit, and needs no tree after its first. */
  isBaseline?: boolean
}

export class TooLarge extends SnapshotError {}

const LISTING_MS = 10_000
/** From this many files on, one pack is quicker to write than a file for each. */
const PACKED_FROM = 200
const BLOCK_BYTES = 4096
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391'

const removalOf = (name: string): string => `0 ${NO_OBJECT}\t${name}`

/** One pass over a folder, which brings a private index of ours in step with it. */
export class Scan {
  readonly site: Site
  readonly memory: Memory
  readonly index: string
  isChanged = false
  /** The most room that the files which this scan has stored can take. */
  storedBytes = 0

  constructor(site: Site, memory: Memory, index: string) {
    this.site = site
    this.memory = memory
    this.index = index
  }

  get options(): GitOptions {
    return { cwd: this.site.folder, env: { GIT_WORK_TREE: this.site.folder, GIT_INDEX_FILE: this.index } }
  }

  git(args: string[], fields?: string[]): Promise<Buffer> {
    return this.site.store.git(args, { ...this.options, ...(fields && { input: asFields(fields) }) })
  }

  /** Runs `git ls-files` under the ignore rules. */
  async list(args: string[]): Promise<string[]> {
    const { store, folder, own, alsoIgnored = [] } = this.site
    const rules = [
      `--exclude-from=${join(store.folder, this.memory.rules!)}`,
      '--exclude-per-directory=.gitignore',
      ...['.crystra', ...alsoIgnored].map((pattern) => `--exclude=${pattern}`),
      `--exclude=/${relative(folder, own).replaceAll(/[\\*?[ ]/g, '\\$&')}/`,
    ]
    try {
      return fieldsOf(
        await store.git(['ls-files', '-z', ...rules, ...args], { ...this.options, timeoutMs: LISTING_MS }),
      )
    } catch (error) {
      throw error instanceof GitTimeout ? new TooLarge(`its files cannot be listed in ${LISTING_MS / 1000} s`) : error
    }
  }

  /** Like `list` for the files that are new, but it starts no git while the remembered listing holds. */
  async listNew(args: string[] = []): Promise<string[]> {
    return isCurrent(this.memory.listing, this.site.folder) ? [] : this.list(['--others', ...args])
  }

  /** Finds what the index leaves out, unless that is known. `began` is a time before this scan listed anything. */
  async rememberListing(began: number): Promise<void> {
    const { memory, site } = this
    if (isCurrent(memory.listing, site.folder)) return
    const unlisted = fieldsOf(await this.git(['ls-files', '-z', '--others', '--directory']))
    const hasFolders = unlisted.some((name) => name.endsWith('/') && name !== 'node_modules/')
    const unignored = hasFolders ? await this.list(['--others', '--directory']) : []
    memory.listing = listingOf(site.folder, { unlisted, unignored, began }, memory.listing)
  }

  /** Stores what has changed since the last scan, and gives those names. */
  async catchUp(): Promise<string[]> {
    const { memory, site } = this
    const [dirty, listed] = await Promise.all([
      this.git(['diff-files', '-z', '--name-only', '--ignore-submodules=dirty']).then(fieldsOf),
      this.listNew(),
    ])
    const stampNow = (name: string): string => stampOf(entryIn(site.folder, name))
    const notKept = new Map(memory.notKept)
    const changed = [
      ...dirty.filter((name) => !notKept.has(name) || notKept.get(name) !== stampNow(name)),
      ...[...(memory.watched ?? []), ...(memory.modes?.fresh ?? [])]
        .filter(([name, stamp]) => stamp !== stampNow(name))
        .map(([name]) => name),
    ]
    // Git does not list a nested repository whose name the index has as a file.
    const nowFolders = dirty.filter((name) => entryAt(pathIn(site.folder, name))?.isDirectory())
    await this.#edit(nowFolders.map(removalOf))
    const added = await this.#enterRepositories(nowFolders.length > 0 ? await this.list(['--others']) : listed)
    if ((memory.count ?? 0) + added.length - dirty.length > site.limits.files)
      throw new TooLarge(`it has more than ${site.limits.files} files that are not ignored`)
    const names = [...new Set([...changed, ...added])]
    if (site.isBaseline) memory.modes = withoutSettled(memory.modes)
    const removed = await this.update(names)
    memory.count = (memory.count ?? 0) + added.length - removed
    return names
  }

  /** Drops the files that are now ignored and not tracked, and adds those that are tracked in spite of a rule. */
  async applyRules(tracked: string[]): Promise<void> {
    this.memory.listing = undefined
    const [held, ignored] = await Promise.all([this.list(['--cached']), this.list(['--cached', '--ignored'])])
    const counted = new Set([...tracked, ...(this.memory.given ?? [])].filter((name) => !isReserved(name)))
    const dropped = new Set(ignored).difference(counted)
    const unseen = counted.difference(new Set(held))
    await this.#edit([...dropped].map(removalOf))
    this.memory.notKept = (this.memory.notKept ?? []).filter(([name]) => !dropped.has(name))
    const watched = [...unseen, ...ignored.filter((name) => counted.has(name))]
    this.memory.watched = watched.map((name) => [name, stampOf(entryIn(this.site.folder, name))])
    const present = [...unseen].filter((name) => isFileOrLink(entryIn(this.site.folder, name)))
    await this.update(present)
    this.memory.count = held.length - dropped.size + present.length
  }

  /** Reads these files again, and gives how many of them are gone. */
  async update(names: string[]): Promise<number> {
    if (names.length === 0) return 0
    const { folder, limits, store } = this.site
    const notKept = new Map(this.memory.notKept)
    const watched = new Map(this.memory.watched)
    const seen = new Map<string, Stats | undefined>()
    function isRealFolder(name: string): boolean {
      if (!seen.has(name)) seen.set(name, entryAt(pathIn(folder, name)))
      return seen.get(name)?.isDirectory() === true
    }
    const [gone, described, kept]: [string[], string[], string[]] = [[], [], []]
    let bytes = 0
    for (const [at, name] of names.entries()) {
      // The host goes on answering while a large workspace is read for the first time.
      if (at % 1000 === 999) await setImmediate()
      const path = pathIn(folder, name)
      const stat = foldersAbove(name).every(isRealFolder) ? entryAt(path) : undefined
      seen.set(name, stat)
      if (watched.has(name)) {
        watched.set(name, stampOf(stat))
        // It may lie in an ignored folder, where the listing would not notice that it came or went.
        this.memory.listing = undefined
      }
      notKept.delete(name)
      if (!isFileOrLink(stat)) gone.push(name)
      else if (canKeep(path, stat, limits)) {
        kept.push(name)
        bytes += stat.size
      } else {
        notKept.set(name, stampOf(stat))
        described.push(`${modeOf(stat)} ${await store.write(await contentOf(path, stat, limits))}\t${name}`)
      }
      if (bytes > limits.bytes) throw new TooLarge(`it has more than ${limits.bytes} bytes that are not ignored`)
    }
    this.storedBytes += bytes + names.length * BLOCK_BYTES
    if (bytes > limits.storeBytes / 100) markUntidy(store)
    await this.#edit([...gone.map(removalOf), ...described])
    const packing = kept.length >= PACKED_FROM ? ['-c', 'core.bigFileThreshold=1'] : []
    if (kept.length > 0) await this.git([...packing, 'update-index', '--add', '--replace', '-z', '--stdin'], kept)
    this.isChanged = true
    Object.assign(this.memory, { notKept: [...notKept], watched: [...watched] })
    if (this.memory.modes) this.memory.modes = withModesOf(seen, this.memory.modes)
    return gone.length
  }

  /** Git names a nested repository and does not look inside, unless the index has an entry there. So it gets one. */
  async #enterRepositories(listed: string[]): Promise<string[]> {
    const markers = new Set<string>()
    for (let names = listed; ; names = await this.list(['--others'])) {
      const counted = names.filter((name) => !isReserved(name))
      const fresh = counted.filter((name) => name.endsWith('/')).map((name) => `${name}.crystra`)
      if (fresh.every((marker) => markers.has(marker))) {
        await this.#edit([...markers].map(removalOf))
        return counted.filter((name) => !name.endsWith('/'))
      }
      for (const marker of fresh) markers.add(marker)
      await this.#edit(fresh.map((marker) => `100644 ${EMPTY_BLOB}\t${marker}`))
    }
  }

  async #edit(entries: string[]): Promise<void> {
    if (entries.length === 0) return
    await this.git(['update-index', '-z', '--index-info'], entries)
    this.isChanged = true
  }
}
