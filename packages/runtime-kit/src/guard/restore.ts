// The model sees marks in place of a file's secrets. When it writes one back to the same file, the real value is kept.
import { TAGGED_MARKS } from '@crystra/host-kit/redaction/mark'
import { occurrencesOf, replaceSpans } from '@crystra/host-kit/redaction/span'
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

/** The file as the change would leave it. */
export function fileAfter({ old, text, isEverywhere, afterLine }: FileChange, file: string): string {
  if (afterLine !== undefined) return file.split('\n').toSpliced(afterLine, 0, text).join('\n')
  if (old === undefined) return text
  const [whole, part] = [file.replaceAll('\r\n', '\n'), old.replaceAll('\r\n', '\n')]
  return isEverywhere ? whole.replaceAll(part, () => text) : whole.replace(part, () => text)
}

/**
 * Whether the change would leave a secret where the rules no longer find it, as taking its label away does. The next
 * read would then show it.
 */
export function exposesSecret(file: string, after: string, kept: Iterable<string>, { locate }: Redactor): boolean {
  const shown = (text: string): string => replaceSpans(text, locate(text), () => '\n')
  const [was, is] = [shown(file), shown(after)]
  return [...new Set(kept)].some((secret) => occurrencesOf([secret], is).length > occurrencesOf([secret], was).length)
}
