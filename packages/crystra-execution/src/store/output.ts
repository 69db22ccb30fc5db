// What commands print lies in plain files beside the database. Nothing resumes from them, so they are never synced.
import { appendFileSync, closeSync, existsSync, fstatSync, mkdirSync, openSync, readdirSync } from 'node:fs'
import { readFileSync, readSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { OutputStream } from '@crystra/workflow/engine/ports'

/** Some of what a command printed, with its secrets hidden. */
export interface Printed {
  stream: OutputStream
  /** Whole lines, each with its line end. A text with none is a line so far, which the stream's next text replaces. */
  text: string
}

/** How many lines each stream printed before it was the other's turn. */
export type Turns = [stream: OutputStream, lines: number][]

/** Names one try of a step by the place of its start in the journal. */
export const attemptId = (batch: number, entry: number): string => `${batch}-${entry}`

/** The files of one run. A try has one with its text, unless its result in the journal says the same. */
export class OutputFiles {
  private readonly folder: string

  constructor(storeFolder: string, run: string) {
    this.folder = join(storeFolder, 'output', run)
  }

  append(attempt: string, pieces: Printed[]): void {
    this.write(`${attempt}.jsonl`, pieces.map((piece) => `${JSON.stringify(piece)}\n`).join(''))
  }

  has(attempt: string): boolean {
    return existsSync(join(this.folder, `${attempt}.jsonl`))
  }

  /** Opens a try's text, if it has any. The reader goes on working after the file is discarded. */
  open(attempt: string): OutputReader | undefined {
    const descriptor = unlessMissing(() => openSync(join(this.folder, `${attempt}.jsonl`), 'r'))
    return descriptor === undefined ? undefined : new OutputReader(descriptor)
  }

  discard(attempt: string): void {
    rmSync(join(this.folder, `${attempt}.jsonl`), { force: true })
  }

  /** A result holds each stream by itself, so this is all that is needed to show them as they came. */
  saveTurns(attempt: string, turns: Turns): void {
    this.write(`${attempt}.turns`, JSON.stringify(turns))
  }

  turnsOf(attempt: string): Turns {
    return parse<Turns>(unlessMissing(() => readFileSync(join(this.folder, `${attempt}.turns`), 'utf8')) ?? '') ?? []
  }

  /** Changes whenever a command prints. */
  stamp(): string {
    const files = unlessMissing(() => readdirSync(this.folder))?.filter((file) => file.endsWith('.jsonl'))
    return files?.map((file) => statSync(join(this.folder, file), { throwIfNoEntry: false })?.size).join() ?? ''
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }

  private write(file: string, text: string): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    appendFileSync(join(this.folder, file), text, { mode: 0o600 })
  }
}

/** Reads a file to which another process may still be adding. */
export class OutputReader {
  private readonly descriptor: number
  private offset = 0

  constructor(descriptor: number) {
    this.descriptor = descriptor
  }

  /** Gives what has been added since the last call. A record that is still being written is left for the next. */
  read(): Printed[] {
    const bytes = Buffer.alloc(Math.max(0, fstatSync(this.descriptor).size - this.offset))
    const count = readSync(this.descriptor, bytes, 0, bytes.length, this.offset)
    const end = bytes.subarray(0, count).lastIndexOf('\n') + 1
    this.offset += end
    const records = bytes.toString('utf8', 0, end).split('\n').slice(0, -1)
    return records.flatMap((record) => parse<Printed>(record) ?? [])
  }

  close(): void {
    closeSync(this.descriptor)
  }
}

/** A power cut or a full disk can leave a torn record, which should not hide the others. */
function parse<Value>(text: string): Value | undefined {
  try {
    return JSON.parse(text) as Value
  } catch {
    return undefined
  }
}

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}
