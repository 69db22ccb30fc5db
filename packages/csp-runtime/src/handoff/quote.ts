import { shorten } from '@crystra/host-kit/text'

/** A text with its lines kept and each one marked, cut in the middle if it is over `bytes`. */
export function quoteWithin(text: string, bytes: number): string {
  const lines = text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?!\n)\p{Cc}/gu, ' ')
    .trim()
  for (let length = Math.min(lines.length, bytes); ; length = Math.floor(length * 0.95)) {
    const quoted = `> ${shorten(lines, Math.max(length, 2)).replaceAll('\n', '\n> ')}`
    if (Buffer.byteLength(quoted) <= bytes || length <= 2) return quoted
  }
}
