import { isObject, type Json } from '@crystra/host-kit/json'
import type { OutputStream } from '@crystra/workflow/engine/ports'
import type { Step } from '@crystra/workflow/language/plan'
import type { OutputFiles, OutputReader, Printed } from '../../store/output.ts'
import { showSealed } from '../guards/secrets.ts'
import { isWholeLines, readableLines, withoutColours } from './readable.ts'

export const isCommand = (step: Step | undefined): boolean => step?.kind === 'run' || step?.file.tool === 'bash'

/** Gives what a command printed, from its result. A `run` step has each stream as text, and the bash tool as an object. */
export function printedIn(result: Json): Printed[] {
  return (['stdout', 'stderr'] as const).flatMap((stream) => {
    const part = isObject(result) ? result[stream] : undefined
    const text = isObject(part) ? part.text : part
    if (typeof text !== 'string' || text === '') return []
    return { stream, text: showSealed(isWholeLines(text) ? text : `${text}\n`).toWellFormed() }
  })
}

/** Reads what one try of a command printed, while it runs or afterwards. */
export class AttemptOutput {
  private readonly files: OutputFiles
  private readonly id: string
  private reader: OutputReader | undefined

  constructor(files: OutputFiles, id: string) {
    this.files = files
    this.id = id
  }

  /** Gives what has been printed since the last call. */
  read(): Printed[] {
    return (this.reader ??= this.files.open(this.id))?.read() ?? []
  }

  /** Gives the rest. A try that has no file printed what its result says, if it has one. */
  finish(result?: Json): Printed[] {
    const rest = this.read()
    this.reader?.close()
    return this.reader || result === undefined ? rest : this.fromResult(result)
  }

  private fromResult(result: Json): Printed[] {
    const pieces = printedIn(result).map(({ stream, text }) => ({ stream, text: withoutColours(readableLines(text)) }))
    const turns = pieces.length > 1 ? this.files.turnsOf(this.id) : []
    if (turns.length === 0) return pieces
    const lines = new Map(pieces.map(({ stream, text }) => [stream, text.split(/(?<=\n)/)]))
    const taken = { stdout: 0, stderr: 0 }
    const take = ([stream, count]: [OutputStream, number]): Printed => ({
      stream,
      text:
        lines
          .get(stream)
          ?.slice(taken[stream], (taken[stream] += count))
          .join('') ?? '',
    })
    return [...turns.map(take), take(['stdout', Infinity]), take(['stderr', Infinity])].filter(
      ({ text }) => text !== '',
    )
  }
}

/** Drops each unfinished line that a later text has replaced, and joins the neighbours of one stream. */
export function settled(pieces: Printed[]): Printed[] {
  const last = new Map(pieces.map((piece) => [piece.stream, piece]))
  const joined: Printed[] = []
  for (const piece of pieces) {
    if (!isWholeLines(piece.text) && last.get(piece.stream) !== piece) continue
    const text = isWholeLines(piece.text) ? piece.text : `${piece.text}\n`
    const previous = joined.at(-1)
    if (previous?.stream === piece.stream) previous.text += text
    else joined.push({ stream: piece.stream, text })
  }
  return joined
}
