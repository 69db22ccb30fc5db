import { skeleton } from './fold.ts'
import { parsePhrase } from './phrase.ts'

/** The skeletons of a phrase's literals. */
export interface Outline {
  /** The one that the phrase starts with, or nothing if it starts with a slot. */
  head: string
  others: string[]
}

const BUCKETS = 1 << 14

export function outlineOf(phrase: string): Outline {
  const { parts } = parsePhrase(phrase)
  const others = parts.filter((part) => part.kind === 'literal').map((part) => skeleton(part.text))
  const head = parts[0]?.kind === 'literal' ? (others.shift() ?? '') : ''
  return { head, others }
}

/** A test of whether this message has all the literals of a phrase. */
export function createPrefilter(message: string): (outline: Outline) => boolean {
  const bare = skeleton(message)
  // Knowing the message's pairs of characters spares a search of all of it for each phrase.
  const pairs = new Uint8Array(BUCKETS)
  for (let at = 1; at < bare.length; at++) pairs[bucketOfPair(bare, at)] = 1

  function contains(literal: string): boolean {
    for (let at = 1; at < literal.length; at++) if (!pairs[bucketOfPair(literal, at)]) return false
    return bare.includes(literal)
  }
  return ({ head, others }) => bare.startsWith(head) && others.every(contains)
}

function bucketOfPair(text: string, second: number): number {
  return (text.charCodeAt(second - 1) * 131 + text.charCodeAt(second)) % BUCKETS
}
