import { REDACTED } from '@crystra/host-kit/redaction/mark'
import { isRandom } from '@crystra/host-kit/redaction/random'
import { mergeSpans, type Span } from '@crystra/host-kit/redaction/span'

/** A text, and the name of the field that holds it, which may say that it is a secret. */
export interface Field {
  key: string
  text: string
}

const MOST_KNOWN = 256
const SECRET_NAME = /pass(?:word|wd|phrase)|secret|token|[a-z]_?key$|authorization|cookie/i
const PLAIN_WORD = /^[a-z_-]*$/

/** Redacts by the rules, and remembers: a secret that gave itself away once is then known with no label. */
export class Redactor {
  private readonly known = new Set<string>()
  private readonly locate: (text: string) => Span[]

  constructor(locate: (text: string) => Span[], environment: Record<string, string | undefined>) {
    this.locate = locate
    for (const [name, value] of Object.entries(environment)) if (value && SECRET_NAME.test(name)) this.learn(value)
  }

  text(text: string): string {
    return this.fields([{ key: '', text }])[0] ?? ''
  }

  /** Scanned as one text, since `read` gives a private key line by line. */
  fields(fields: Field[]): string[] {
    let whole = ''
    const starts = fields.map(({ key, text }) => {
      const [open, close] = SECRET_NAME.test(key) ? [`${key}: "`, '"\n'] : ['', '\n']
      const start = whole.length + open.length
      whole += open + text + close
      return start
    })
    const spans = this.spansIn(whole)
    let first = 0
    return fields.map(({ text }, at) => {
      const start = starts[at] ?? 0
      while ((spans[first]?.[1] ?? Infinity) <= start) first++
      let [shown, position] = ['', 0]
      for (let next = first, span; (span = spans[next]) && span[0] < start + text.length; next++) {
        // A key that was cut short has no end, and would run on into a field such as a status.
        if (span[0] < start && PLAIN_WORD.test(text)) continue
        shown += text.slice(position, Math.max(0, span[0] - start)) + REDACTED
        position = span[1] - start
      }
      return shown + text.slice(position)
    })
  }

  private spansIn(text: string): Span[] {
    const spans = this.locate(text)
    for (const span of spans) this.learn(text.slice(...span))
    for (const secret of this.known)
      for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
        spans.push([at, at + secret.length])
    return mergeSpans(spans)
  }

  /** Only what no ordinary text would hold, or one false alarm would spread. */
  private learn(secret: string): void {
    if (!/^[^\s/]\S{11,255}$/.test(secret) || !isRandom(secret)) return
    this.known.delete(secret)
    this.known.add(secret)
    if (this.known.size > MOST_KNOWN) this.known.delete(this.known.values().next().value ?? '')
  }
}
