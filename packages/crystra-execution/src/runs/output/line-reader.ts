import { StringDecoder } from 'node:string_decoder'
import type { Secrets } from '../guards/secrets.ts'
import { BINARY_NOTE, isBinary, readableLine, readableLines, withoutColours } from './readable.ts'

/** What has to be hidden from people. */
export interface Hiding {
  secrets: Secrets
  /** Another plugin's rules for secrets that nobody declared. It gives nothing where there is no such plugin. */
  redact?: ((text: string) => string | undefined) | undefined
}

/** The rules see this much of the earlier lines, since a label or a key's header may stand above its secret. */
const CONTEXT_CHARACTERS = 4096
const UNFINISHED_CHARACTERS = 2000
/** The ends of an unfinished line that cannot be the first half of a secret, such as "Waiting..." or "40%". */
const HARMLESS_END = /^(?:\p{L}*(?:\.\.+|…)|[\d.]+%|[^\p{L}\p{N}]*)$/u

/** Turns the chunks of one stream into readable lines with no secret in them, however the chunks were cut. */
export class LineReader {
  /** Something was hidden or left out, so the command's result would not show the same. */
  hasHidden = false
  private readonly hiding: Hiding
  private readonly decoder = new StringDecoder('utf8')
  private pending = ''
  private context = ''

  constructor(hiding: Hiding) {
    this.hiding = hiding
  }

  /** Gives the lines that this chunk completes. */
  push(chunk: Uint8Array): string {
    const text = this.decoder.write(chunk)
    this.pending += text
    if (!text.includes('\n')) return ''
    const { pending } = this
    // A secret of several lines is held back until it is whole.
    let end = pending.length
    for (let before = -1; end !== before;) {
      before = end
      end = this.hiding.secrets.safeCut(pending, end === 0 ? 0 : pending.lastIndexOf('\n', end - 1) + 1)
    }
    this.pending = pending.slice(end)
    return this.show(pending.slice(0, end))
  }

  /** Gives all that is left, as whole lines. */
  end(): string {
    const rest = this.pending + this.decoder.end()
    this.pending = ''
    return this.show(rest === '' || rest.endsWith('\n') ? rest : `${rest}\n`)
  }

  /** Gives the line that has no end yet, such as a progress bar, less whatever may turn out to be a secret. */
  unfinished(): string {
    const tail = this.pending.slice(-UNFINISHED_CHARACTERS)
    const isCut = tail.length < this.pending.length
    if (tail.includes('\n') || isBinary(tail) || (isCut && !tail.slice(0, -1).includes('\r'))) return ''
    const { secrets, redact } = this.hiding
    // oxlint-disable-next-line no-control-regex -- An escape sequence may be unfinished too.
    const line = withoutColours(readableLine(tail.replace(/\x1b[^A-Za-z]*$/, '')))
    const masked = secrets.maskWhole(line.slice(0, secrets.safeCut(line, line.length)))
    if (redact?.('') === undefined) return secrets.mask(masked)
    const words = masked.split(/(?<=\s)/)
    if (!HARMLESS_END.test(words.at(-1) ?? '') && !/\s$/.test(masked)) words.pop()
    if (words.join('').trim() === '') return ''
    return secrets.mask(this.redacted(`${words.join('')}\n`)).replaceAll('\n', '')
  }

  private show(lines: string): string {
    if (lines === '') return ''
    let coloured = readableLines(lines)
    this.hasHidden ||= coloured.includes(BINARY_NOTE)
    if (coloured.startsWith(BINARY_NOTE) && this.context.endsWith(BINARY_NOTE))
      coloured = coloured.slice(BINARY_NOTE.length)
    // Colours may lie in the middle of a secret, so it is looked for without them.
    const plain = withoutColours(coloured)
    const masked = this.hiding.secrets.maskWhole(plain)
    // Pieces of secrets go last. One may be the prefix by which the rules know another token.
    const hidden = this.hiding.secrets.mask(this.redacted(masked))
    const seen = this.context + masked
    this.context =
      seen.length > CONTEXT_CHARACTERS ? seen.slice(seen.indexOf('\n', seen.length - CONTEXT_CHARACTERS) + 1) : seen
    this.hasHidden ||= hidden !== plain
    return hidden === plain ? coloured : hidden
  }

  private redacted(lines: string): string {
    const { context, hiding } = this
    const whole = lines === '' ? undefined : hiding.redact?.(context + lines)
    if (whole === undefined || whole === context + lines) return lines
    // One mark can stand for many lines, so the new ones are found by comparing, and not by counting alone.
    const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'))
    const [before, after] = [linesOf(hiding.redact?.(context) ?? ''), linesOf(whole)]
    const firstNew = after.findIndex((line, index) => line !== before[index])
    const fresh = firstNew === -1 ? [] : after.slice(firstNew).slice(-linesOf(lines).length)
    return fresh.map((line) => `${line}\n`).join('')
  }
}
