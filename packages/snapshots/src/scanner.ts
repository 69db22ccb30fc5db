import { randomUUID } from 'node:crypto'
import { existsSync, linkSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, bytesOf, digestOf, foldersAbove, isReserved, jsonAt, nameOf, stampAt, writeWhole } from './disk.ts'
import { fieldsOf, GitTimeout } from './git.ts'
import { holdHistory, holdObjects } from './history.ts'
import { excludesFileOf, outerRulesOf, settingsStampOf } from './ignore-rules.ts'
import { idsIn, type Memory } from './memory.ts'
import { isTracking, localSettingsOf, refsOf, type Repository, tipsOf, withIndexOf } from './repository.ts'
import { Scan, type Site, TooLarge } from './scan.ts'
import type { Snapshot } from './types.ts'

interface Refusal {
  /** The limits and rules under which it was made. */
  terms: string
  until: number
  message: string
}

const TRIES = 3
const REFUSAL_MS = 10 * 60_000

const isRulesFile = (name: string): boolean => /(^|\/)\.gitignore$/.test(name)

/** Like `Promise.all`, but a failure waits for the others, so that no git command outlives its scan. */
async function allOf<const T extends unknown[]>(work: T): Promise<{ [At in keyof T]: Awaited<T[At]> }> {
  await Promise.allSettled(work)
  return Promise.all(work)
}

/** Turns a folder into a snapshot. Each scan works on its own link to the last index, so processes need no lock. */
export class Scanner {
  readonly #site: Site
  readonly #refusalMsAfter: (spentMs: number) => number

  /** `refusalMsAfter` says for how long a refusal is remembered, given the time that it took to come to it. */
  constructor(site: Site, refusalMsAfter: (spentMs: number) => number = () => REFUSAL_MS) {
    this.#site = site
    this.#refusalMsAfter = refusalMsAfter
  }

  take(): Promise<Snapshot> {
    return this.afterTaking(async (snapshot) => snapshot)
  }

  /** What a snapshot leaves out, topmost only. */
  ignored(): Promise<Buffer[]> {
    return this.afterTaking(async (_snapshot, scan) => {
      const names = await scan.list(['--others', '--ignored', '--directory'])
      // Git also names a folder that is not ignored itself, but holds only ignored files. New files in it would count.
      const holders = new Set(names.flatMap((name) => foldersAbove(name.replace(/\/$/, ''))))
      return names.filter((name) => !isReserved(name) && !holders.has(name.replace(/\/$/, ''))).map(bytesOf)
    })
  }

  /** Takes note that the folder now holds this snapshot, and lends the index, which knows each file's size and times. */
  adopt(snapshot: Snapshot, use: (scan: Scan) => Promise<void>): Promise<void> {
    return this.#scanning(async (scan) => {
      await this.#readSettings(scan, undefined)
      await scan.git(['read-tree', '--reset', snapshot.files])
      await scan.git(['update-index', '-q', '--refresh'])
      const { files, repository } = snapshot
      const ignored = await scan.list(['--cached', '--ignored'])
      const staged = ignored.length > 0 && repository?.staged ? await this.#site.store.list(repository.staged) : []
      const given = [...new Set(ignored).difference(new Set(staged.map(({ path }) => nameOf(path))))]
      const known = { files, given, tips: tipsOf(repository), count: 0, notKept: [], watched: [] }
      Object.assign(scan.memory, known, { indexStamp: undefined, staged: undefined })
      this.#remember(scan)
      await use(scan)
    })
  }

  /** Takes a snapshot, and lends the scan that made it. */
  async afterTaking<T>(use: (snapshot: Snapshot, scan: Scan) => Promise<T>): Promise<T> {
    const { store, folder, limits } = this.#site
    const refusalFile = join(store.folder, 'refusal.json')
    const terms = JSON.stringify([limits, stampAt(join(folder, '.gitignore'))])
    const refusal = jsonAt<Refusal>(refusalFile)
    if (refusal?.terms === terms && refusal.until > Date.now()) throw new TooLarge(refusal.message)
    for (let tries = 1; ; tries++) {
      const began = Date.now()
      try {
        return await this.#scanning(async (scan) => use(await this.#take(scan), scan))
      } catch (error) {
        if (error instanceof TooLarge) {
          const message = `${folder} is too large for a snapshot: ${error.message}. List what is generated in .gitignore.`
          const until = Date.now() + this.#refusalMsAfter(Date.now() - began)
          writeWhole(refusalFile, JSON.stringify({ terms, until, message } satisfies Refusal))
          throw new TooLarge(message)
        }
        // Git gives up when a file vanishes or shrinks while it is being read.
        if (tries === TRIES || error instanceof GitTimeout) throw error
        // The last try starts from nothing, in case what is remembered is at fault.
        if (tries === TRIES - 1) rmSync(join(store.folder, 'memory.json'), { force: true })
      }
    }
  }

  #scanning<T>(use: (scan: Scan) => Promise<T>): Promise<T> {
    const { store } = this.#site
    return store.withTemporary((index) => {
      // Another process may replace the index between the two steps.
      for (let tries = 0; tries < TRIES; tries++) {
        const memory = jsonAt<Memory>(join(store.folder, 'memory.json'))
        if (attempt(() => (linkSync(join(store.folder, memory!.index!), index), true)))
          return use(new Scan(this.#site, memory!, index))
      }
      return use(new Scan(this.#site, {}, index))
    })
  }

  #remember({ memory, index }: Scan): void {
    const { folder } = this.#site.store
    const replaced = jsonAt<Memory>(join(folder, 'memory.json'))
    // A turn that is under way may still need the snapshot that this one replaces.
    const ids = JSON.stringify(idsIn(replaced ?? {}))
    writeWhole(join(folder, 'recent', digestOf(ids)), ids)
    memory.index = `index-${randomUUID()}`
    linkSync(index, join(folder, memory.index))
    writeWhole(join(folder, 'memory.json'), JSON.stringify(memory))
    if (replaced?.index) rmSync(join(folder, replaced.index), { force: true })
  }

  async #take(scan: Scan): Promise<Snapshot> {
    const { memory } = scan
    const began = Date.now()
    const repository = this.#site.repository()
    const state = repository?.isOwn ? refsOf(repository) : undefined
    const remembered = JSON.stringify(memory)

    const history = repository && state && holdHistory(this.#site, repository, tipsOf(state), memory.tips ?? [])
    await allOf([history, this.#readFiles(scan, repository)])
    memory.tips = tipsOf(state)
    if (this.#site.isBaseline) await scan.rememberListing(began)
    if (scan.isChanged || JSON.stringify(memory) !== remembered) this.#remember(scan)
    const { staged, tracking } = memory
    const files = memory.files!
    if (!state) return { files }
    return { files, repository: { ...state, ...(staged && { staged }), ...(tracking?.length && { tracking }) } }
  }

  async #readFiles(scan: Scan, repository: Repository | undefined): Promise<void> {
    const { memory } = scan
    const { store } = this.#site
    const stagedBefore = memory.staged
    const areRulesNew = await this.#readSettings(scan, repository)
    if (areRulesNew) memory.listing = undefined
    const [changed, isTrackedNew] = await allOf([scan.catchUp(), this.#readStaged(scan, repository)])
    if (areRulesNew || isTrackedNew || changed.some(isRulesFile)) await scan.applyRules(await this.#tracked(repository))
    if (!memory.files || (scan.isChanged && !this.#site.isBaseline))
      memory.files = await store.id(['write-tree'], scan.options)
    if (!repository || !memory.staged || memory.staged === stagedBefore) return
    // What is staged may be in no file and in no commit.
    const staged = (await store.changes(memory.files, memory.staged)).flatMap(({ after }) => after?.id ?? [])
    await holdObjects(this.#site, repository, staged)
  }

  /** Gives whether the ignore rules from outside the workspace have changed. */
  async #readSettings({ memory }: Scan, repository: Repository | undefined): Promise<boolean> {
    const ruling = this.#site.rulesRepository()
    const settingsStamp = settingsStampOf(ruling) + settingsStampOf(repository)
    if (settingsStamp !== memory.settingsStamp) {
      const [excludesFile, local] = await Promise.all([
        excludesFileOf(ruling),
        repository && localSettingsOf(repository),
      ])
      Object.assign(memory, { settingsStamp, excludesFile, tracking: local?.filter(isTracking) })
    }
    const rules = outerRulesOf(memory.excludesFile!, ruling)
    const before = memory.rules
    memory.rules = `rules-${digestOf(rules)}`
    const path = join(this.#site.store.folder, memory.rules)
    if (!existsSync(path)) writeWhole(path, bytesOf(rules))
    return memory.rules !== before
  }

  /** Gives whether the tracked files may have changed. */
  async #readStaged({ memory }: Scan, repository: Repository | undefined): Promise<boolean> {
    const { store } = this.#site
    const indexStamp = repository ? `at ${stampAt(join(repository.gitDir, 'index'))}` : ''
    if (indexStamp === memory.indexStamp) return false
    const before = memory.staged
    // An index with a conflict has no tree.
    const readTree = (): Promise<string | undefined> =>
      withIndexOf(store, repository!, (options) => store.id(['write-tree', '--missing-ok'], options)).catch(
        () => undefined,
      )
    memory.staged = repository?.isOwn ? await readTree() : undefined
    memory.indexStamp = indexStamp
    if (!before || !memory.staged) return true
    return (await store.changes(before, memory.staged)).some((change) => !change.before || !change.after)
  }

  async #tracked(repository: Repository | undefined): Promise<string[]> {
    if (!repository) return []
    const { store } = this.#site
    const { prefix } = repository
    // A damaged index must not cost the snapshot.
    const lines = await withIndexOf(store, repository, (options) =>
      store.git(['ls-files', '-zt', '--sparse'], options),
    ).then(fieldsOf, () => [])
    return lines
      .filter((line) => !line.startsWith('S') && line.startsWith(prefix, 2))
      .map((line) => line.slice(2 + prefix.length))
  }
}
