import { redact } from '@crystra/host-kit/redaction'
import { shorten } from '@crystra/host-kit/text'

/** A long text is scanned at its ends only, with room for a secret that crosses the cut. */
const MARGIN = 8000

/** Every text that leaves a log goes through here. It is redacted before it is cut. */
export function excerpt(text: string, length = 300): string {
  const scanned =
    text.length > 2 * (length + MARGIN) ? `${text.slice(0, length + MARGIN)}\n${text.slice(-length - MARGIN)}` : text
  return (
    shorten(redact(scanned).trim(), length)
      .replace(/ … \(\d+ characters left out\) … /, ' … ')
      .toWellFormed() || '(empty)'
  )
}

export const cite = (...seqs: number[]): string[] => seqs.map((seq) => `event:${seq}`)
