import { createHmac } from 'node:crypto'
import { type Field, isSecretField } from '@crystra/host-kit/redaction/fields'
import { labelOf } from '@crystra/host-kit/redaction/labels'
import { LINE_NUMBER } from '@crystra/host-kit/redaction/lines'
import { REDACTED } from '@crystra/host-kit/redaction/mark'
import { isRandom } from '@crystra/host-kit/redaction/random'
import { unusualSecrets } from '@crystra/host-kit/redaction/unusual'
import { mergeSpans, occurrencesOf, replaceSpans, type Span } from '@crystra/host-kit/redaction/span'

const MOST_LEARNED = 256
/** A shorter secret is also an ordinary word or number, so it counts only where it has a label. */
const DISTINCT_LENGTH = 6
const MARGINS = new RegExp(String.raw`\r?\n(?:${LINE_NUMBER}|\d+:)?[ \t]*`, 'g')
const PLAIN_WORD = /^[a-z_-]*$/

/** What the files behind one call's result say about its secrets. */
export interface Sources {
  /** Secrets that the result may show, since their file is exempt. */
  exempt: ReadonlySet<string>
  /** Secrets whose label is in a part of their file that the result leaves out. */
  known: readonly string[]
}

const NO_SOURCES: Sources = { exempt: new Set(), known: [] }

/** Only what no ordinary text would hold, or one false alarm would spread. */
function isDistinct(secret: string): boolean {
  if (!/^[^\s/]\S{7,255}$/.test(secret)) return false
  const hasEveryKind = [/[a-z]/, /[A-Z]/, /\d/, /[!#$%&*+?@^~]/].every((kind) => kind.test(secret))
  return hasEveryKind || (secret.length >= 12 && isRandom(secret))
}

/** A secret of many lines is the same one with or without their indentation, and the numbers that `read` adds. */
const withoutMargins = (secret: string): string => secret.replace(MARGINS, '\n')

/** Redacts by the rules, and remembers: a secret that gave itself away once is then known with no label. */
export class Redactor {
  /** Where the rules alone find a secret, which is all that holds after a restart. */
  readonly locate: (text: string) => Span[]
  private readonly key: Uint8Array
  private readonly learned = new Set<string>()
  /** Those of the environment and of workflows. They are never forgotten, and no path exempts them. */
  private readonly declared = new Set<string>()

  constructor(locate: (text: string) => Span[], key: Uint8Array, environment: Record<string, string | undefined>) {
    this.locate = locate
    this.key = key
    for (const [name, text = ''] of Object.entries(environment)) {
      const isNamedSo = isSecretField({ key: name, text }) || labelOf(name)?.kind === 'hint'
      if (isNamedSo && isDistinct(text)) this.declared.add(text)
    }
  }

  declare(secrets: Iterable<string>): void {
    for (const secret of secrets) if (secret.trim().length >= DISTINCT_LENGTH) this.declared.add(secret.trim())
  }

  /** The tag is keyed, so that nobody who holds a log can test a guess against it. */
  markOf(secret: string): string {
    return `[redacted:${createHmac('sha256', this.key).update(withoutMargins(secret)).digest('hex').slice(0, 8)}]`
  }

  /** The text as a session is shown it. */
  text(text: string, sources = NO_SOURCES): string {
    return this.fields([{ key: '', text }], sources)[0] ?? ''
  }

  /** The text with plain marks, for records that no edit will come back from. */
  plain(text: string): string {
    return replaceSpans(text, this.spansIn(text), () => REDACTED)
  }

  /** Scanned as one text, since `read` gives a private key line by line. */
  fields(fields: Field[], sources = NO_SOURCES): string[] {
    const whole = fields.map(({ text }) => text).join('\n')
    let end = -1
    const places = fields.map(({ text }): Span => [end + 1, (end += text.length + 1)])
    const named = places.filter((_, at) => isSecretField(fields[at]!))
    const spans = this.spansIn(whole, named, sources)
    let first = 0
    return fields.map(({ text }, at) => {
      const [start, stop] = places[at]!
      while ((spans[first]?.[1] ?? Infinity) <= start) first++
      const own: Span[] = []
      for (let next = first, span; (span = spans[next]) && span[0] < stop; next++) {
        // A key that was cut short has no end, and would run on into a field such as a status.
        if (span[0] >= start || !PLAIN_WORD.test(text)) own.push([Math.max(0, span[0] - start), span[1] - start])
      }
      return replaceSpans(text, own, (secret) => this.markOf(secret))
    })
  }

  /** Where the text is hidden, by the rules and by what is remembered. */
  spansIn(text: string, named: Span[] = [], { exempt, known } = NO_SOURCES): Span[] {
    const isExempt = (secret: string): boolean => exempt.has(withoutMargins(secret))
    const found = [...named, ...this.locate(text)]
    for (const span of found) this.learn(text.slice(...span))
    const elsewhere = [...unusualSecrets(found, text), ...known, ...this.learned]
    const hidden = [...found, ...occurrencesOf(elsewhere, text)].filter((span) => !isExempt(text.slice(...span)))
    return mergeSpans([...hidden, ...occurrencesOf(this.declared, text)])
  }

  /** The secrets of a file, whole and line by line, in the form that `exempt` takes. */
  secretsOf(file: string): string[] {
    const secrets = this.spansIn(file).map((span) => withoutMargins(file.slice(...span)))
    return secrets.flatMap((secret) => [secret, ...secret.split('\n')])
  }

  private learn(secret: string): void {
    if (!isDistinct(secret)) return
    this.learned.delete(secret)
    this.learned.add(secret)
    if (this.learned.size > MOST_LEARNED) this.learned.delete(this.learned.values().next().value ?? '')
  }
}
