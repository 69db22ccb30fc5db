// What a person has chosen for a machine that cannot confine commands. The runtime kit and `crystra setup` both use it.
import { hash, randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, UsageError } from '../errors.ts'
import { entryAt, realPathOf } from '../paths.ts'

export const ANSWERS = ['dsh', 'closed', 'ask'] as const
export type Answer = (typeof ANSWERS)[number]

export interface Choice {
  answer: Answer
  /** An ISO time. */
  at: string
  /** Where the person made it, such as "chat". */
  place: string
}

export const MEANINGS: Record<Answer, string> = {
  dsh: "Where this machine cannot confine commands, they run in DSH's own sandbox.",
  closed: 'Where this machine cannot confine commands, they are denied.',
  ask: 'Where this machine cannot confine commands, you are asked at the next one.',
}

/** The name of doctor's finding. Its status is NEEDS_CONFIGURATION while the question is open. */
export const SANDBOX_CHECK = 'runtime-kit: sandbox'
export const QUESTION = "Run commands in DSH's own sandbox on this machine?"

/**
 * Choices are not kept in DSH's home. A workspace may contain that home, and DSH's sandbox cannot keep a command out of
 * one part of a workspace. A home is also copied to other machines. /var/tmp is outside that sandbox, and survives a reboot.
 */
export const CHOICES_FOLDER =
  process.platform === 'win32'
    ? join(process.env.ProgramData ?? 'C:\\ProgramData', `crystra-${process.env.USERNAME}`)
    : join(realPathOf('/var/tmp'), `crystra-${process.getuid?.()}`)

/** Anyone can make a folder in /var/tmp, so one counts only if this user alone can write it. */
function isPrivate(folder: string): boolean {
  const entry = entryAt(folder)
  if (!entry?.isDirectory()) return false
  return !process.getuid || (entry.uid === process.getuid() && (Number(entry.mode) & 0o022) === 0)
}

function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

function parseChoice(line: string): Choice[] {
  try {
    const { answer, at, place } = JSON.parse(line) as Choice
    return ANSWERS.includes(answer) ? [{ answer, at: String(at), place: String(place) }] : []
  } catch {
    return []
  }
}

/** The choices made for one DSH home on this machine, one to a line. The last is in force. */
export class Choices {
  private readonly home: string
  private readonly folder: string

  constructor(home: string, folder = CHOICES_FOLDER) {
    this.home = home
    this.folder = folder
  }

  get current(): Choice | undefined {
    const last = this.all().at(-1)
    return last?.answer === 'ask' ? undefined : last
  }

  save(answer: Answer, place: string): void {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 })
      if (!isPrivate(this.folder)) throw new Error('it is a link, or another user can write it')
      mkdirSync(join(this.home, 'crystra'), { recursive: true, mode: 0o700 })
      if (!existsSync(this.idPath)) writeFileSync(this.idPath, randomUUID(), { mode: 0o600 })
      const choice: Choice = { answer, at: new Date().toISOString(), place }
      // The line break comes first, so that a line which a crash cut short spoils no other.
      appendFileSync(this.path, `\n${JSON.stringify(choice)}`, { mode: 0o600, flush: true })
    } catch (error) {
      throw new UsageError(
        `The choice was not saved in ${this.folder} (${messageOf(error)}). Make that a folder which only you can write, and try again.`,
      )
    }
  }

  /** Gives each choice once, for the audit. `crystra setup` makes choices while no runtime kit is running. */
  takeUnaudited(): Choice[] {
    const all = this.all()
    if (all.length === 0) return []
    const countPath = `${this.path}.audited`
    const unaudited = all.slice(Number(readText(countPath)))
    try {
      if (unaudited.length > 0) writeFileSync(countPath, String(all.length), { mode: 0o600 })
    } catch {
      // On a read-only disk they are given again, which is better than never.
    }
    return unaudited
  }

  private all(): Choice[] {
    return isPrivate(this.folder) ? readText(this.path).split('\n').flatMap(parseChoice) : []
  }

  /** The id in this file keeps a new home from inheriting the choice of a deleted one at the same path. */
  private get idPath(): string {
    return join(this.home, 'crystra', 'home-id')
  }

  private get path(): string {
    return join(
      this.folder,
      `sandbox-${hash('sha256', `${realPathOf(join(this.home, 'crystra'))}\0${readText(this.idPath)}`)}`,
    )
  }
}
