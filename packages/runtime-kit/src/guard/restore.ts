// The model sees marks in place of a file's secrets. When it writes one back to the same file, the real value is kept.
import { TAGGED_MARKS } from '@crystra/host-kit/redaction/mark'
import { replaceSpans } from '@crystra/host-kit/redaction/span'
import type { FileChange } from './marks.ts'
import type { Redactor } from './redactor.ts'

/** The real value of each mark. */
export type Originals = ReadonlyMap<string, string>

export const marksIn = (text: string): string[] => text.match(TAGGED_MARKS) ?? []

/** The values in `file` that the marks stand for. A mark that the file really holds stands for itself. */
export function originalsIn(file: string, marks: string[], redactor: Redactor): Originals {
  const wanted = new Set(marks).difference(new Set(marksIn(file)))
  const originals = new Map<string, string>()
  function tryAll(candidates: Iterable<string>): void {
    for (const candidate of new Set(candidates)) {
      const mark = redactor.markOf(candidate)
      if (wanted.has(mark)) originals.set(mark, candidate)
    }
  }
  if (wanted.size > 0) tryAll(redactor.spansIn(file).map((span) => file.slice(...span)))
  // A secret with no label here was known from elsewhere, and a restart has forgotten it.
  if (originals.size < wanted.size)
    tryAll([...(file.match(/[^\s"'`]{6,256}/g) ?? []), ...(file.match(/[\w+/.!#$%&*?@^~-]{6,256}/g) ?? [])])
  return originals
}

export const restore = (text: string, originals: Originals): string =>
  text.replace(TAGGED_MARKS, (mark) => originals.get(mark) ?? mark)

/** Undoes `restore`, for a message that quotes what was written. */
export function conceal(text: string, originals: Originals): string {
  const longestFirst = [...originals].toSorted(([, a], [, b]) => b.length - a.length)
  return longestFirst.reduce((rest, [mark, secret]) => rest.replaceAll(secret, mark), text)
}

const withUnixLines = (text: string): string => text.replaceAll('\r\n', '\n')

/** The file as the change would leave it. */
export function fileAfter({ old, text, isEverywhere, afterLine }: FileChange, file: string): string {
  if (afterLine !== undefined) return file.split('\n').toSpliced(afterLine, 0, text).join('\n')
  if (old === undefined) return text
  const [whole, part] = [withUnixLines(file), withUnixLines(old)]
  return isEverywhere ? whole.replaceAll(part, () => text) : whole.replace(part, () => text)
}

/**
 * Whether a change would leave one of the file's secrets where the rules no longer find it, as renaming its label does.
 * The next read would then show it. `typed` is what the model wrote itself, which is no secret from it.
 */
export function exposesSecret(file: string, after: string, typed: string, redactor: Redactor): boolean {
  const secrets = new Set(redactor.spansIn(file).map((span) => file.slice(...span)))
  if (secrets.size === 0) return false
  const shown = (text: string): string => replaceSpans(text, redactor.locate(text), () => '\n')
  const [was, is] = [shown(file), shown(after)]
  return [...secrets].some((secret) => is.includes(secret) && !was.includes(secret) && !typed.includes(secret))
}

/** The line of the first secret that `after` no longer holds, other than those that `mayGo`. */
export function lineOfDropped(
  file: string,
  after: string,
  redactor: Redactor,
  mayGo: (secret: string) => boolean,
): number | undefined {
  const kept = withUnixLines(after)
  const dropped = redactor.spansIn(file).find((span) => {
    const secret = file.slice(...span)
    return !kept.includes(withUnixLines(secret)) && !mayGo(secret)
  })
  return dropped && file.slice(0, dropped[0]).split('\n').length
}
