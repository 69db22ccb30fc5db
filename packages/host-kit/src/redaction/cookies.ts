import { isPlaceholder } from './placeholders.ts'
import { isRandom } from './random.ts'
import type { Span } from './span.ts'

const JAR =
  /(?:\bcookie[\\"']{0,2} ?[:=]|(?<=\s)(?:-[a-z]{0,4}b|--cookie)[ =]?) ?[\\"']{0,2}((?:[\w.-]{1,64}=[^\s;"'`\\]*(?:; ?)?)+)/dgi
const PAIR = /(?<=^|[; ])([\w.-]{1,64})=([^;]+)/dg
const GRANTS_ACCESS = /sess|sid$|auth(?!or\b)|token|jwt|[cx]srf|remember/i

/** Cookies in a header or after `curl -b`, other than settings such as `theme=dark`. */
export function findCookies(text: string): Span[] {
  const spans: Span[] = []
  for (const { 1: jar = '', indices: outer } of text.matchAll(JAR)) {
    const offset = outer?.[1]?.[0] ?? 0
    for (const { 1: name = '', 2: value = '', indices } of jar.matchAll(PAIR)) {
      const isSecret = (GRANTS_ACCESS.test(name) && value.length >= 6) || isRandom(value)
      if (indices?.[2] && isSecret && !isPlaceholder(value))
        spans.push([offset + indices[2][0], offset + indices[2][1]])
    }
  }
  return spans
}
