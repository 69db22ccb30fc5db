import type { Word } from '@crystra/host-kit/split-words'

/** A value in quotes, a number and a boolean each show where they end. */
const ENDED = /["'”]$|=(?:-?[\d.]+|true|false)$/

/**
 * People leave out quotes in a chat. In `run NAME -i note=two words`, the last word would silently fill another input by
 * its position. This gives the refusal for such a line.
 */
export function unclearInput(words: Word[]): string | undefined {
  const typed = words.map((word) => word.typed)
  const name = typed[typed[0] === 'task' ? 2 : 1]
  // Where the options come first, the word after them is the workflow's name.
  if (name?.startsWith('-')) return undefined
  for (const [index, word] of typed.entries()) {
    if (word === '--') break
    const [pair = '', next] = typed.slice(index + 1)
    if ((word === '-i' || word === '--input') && !ENDED.test(pair) && next && !/^[-"'“]|=/.test(next))
      return `It is not clear where --input ends in: ${pair} ${next}\nPut the other words before the options, and quote a value that has spaces.`
  }
  return undefined
}
