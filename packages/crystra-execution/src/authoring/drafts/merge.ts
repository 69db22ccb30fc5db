// Merging two edits of one text. The page and the host both use this.
import { merge, mergeDigIn } from 'node-diff3'

const LABELS = { label: { a: 'your text', b: 'changed elsewhere' } }

/**
 * Gives a text with both sides' changes to `base`. Where they disagree it has both versions, between marks. With no
 * base, nothing says who changed what, so every difference is marked.
 */
export function mergeTexts(yours: string, base: string | null, theirs: string): string {
  const [a, b] = [yours.split('\n'), theirs.split('\n')]
  const { result } = base === null ? mergeDigIn(a, [], b, LABELS) : merge(a, base.split('\n'), b, LABELS)
  return result.join('\n')
}

/** Gives the number of the first line that holds a mark of an unsettled conflict. */
export function lineOfConflict(text: string): number | undefined {
  const marks = [`<<<<<<< ${LABELS.label.a}`, `>>>>>>> ${LABELS.label.b}`]
  const index = text.split('\n').findIndex((line) => marks.includes(line.trim()))
  return index < 0 ? undefined : index + 1
}
