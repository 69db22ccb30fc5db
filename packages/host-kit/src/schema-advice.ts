// Says in words what a schema's pattern or format takes. A form shows it as a hint, and an error ends with it.
import { exampleOf } from './pattern-example.ts'

const FORMATS = new Map([
  ['word', 'Give one name of letters, digits, "_", "-" and inner dots. It cannot start with "-".'],
  ['path', 'Give a relative path such as docs/intro.md, of letters, digits, "_", "-" and dots. It cannot hold "..".'],
  ['text', 'Give one line of text. It cannot be blank.'],
  ['date', 'Give a date such as 2026-01-31.'],
  ['time', 'Give a time of day such as 09:30:00.'],
  ['date-time', 'Give a date and time such as 2026-01-31T09:30:00Z.'],
  ['duration', 'Give a duration such as PT30M or P2D.'],
  ['email', 'Give an email address such as ada@example.com.'],
  ['uri', 'Give a whole address such as https://example.com/page.'],
  ['hostname', 'Give a host name such as example.com.'],
  ['ipv4', 'Give an IPv4 address such as 192.0.2.1.'],
  ['ipv6', 'Give an IPv6 address such as 2001:db8::1.'],
  ['uuid', 'Give a UUID such as 123e4567-e89b-12d3-a456-426614174000.'],
  ['regex', 'Give a regular expression.'],
])

export const adviceOnFormat = (format: string): string | undefined => FORMATS.get(format === 'url' ? 'uri' : format)

/** Characters that stand for themselves, with any that needs it escaped. */
const LITERAL = String.raw`((?:[^\\^$.|?*+()[\]{}]|\\\W)+)`
const unescaped = (text: string): string => text.replace(/\\(\W)/g, '$1')
const CLASSES: Record<string, string> = { '\\d': '0-9', '\\w': 'A-Z a-z 0-9 _', '\\s': '␣', ' ': '␣' }

/** Lists what a class such as `a-z\d_` holds. Gives nothing for one that needs more than a list. */
function membersOf(body: string): string | undefined {
  const members = (body.match(/\w-\w|\\.|./gu) ?? []).map((each) => CLASSES[each] ?? each.replace(/^\\(\W)/, '$1'))
  return members.some((each) => /^\\./.test(each)) ? undefined : members.join(' ')
}

/** The shapes of pattern that have plain words. The first that gives some is used. */
const SHAPES: [shape: string, say: (...parts: string[]) => string | undefined][] = [
  [String.raw`\^(?:\\d|\[0-9\])\{(\d+)\}\$`, (count) => `Give exactly ${count} digits.`],
  [String.raw`\^(?:\\d|\[0-9\])[+*]\$`, () => 'Give digits only.'],
  [String.raw`\^(?:\\S|\[\^\\s\])[+*]\$`, () => 'Give text with no spaces.'],
  [String.raw`\^${LITERAL}(?:\.[+*]\$?)?`, (start) => `Give text that starts with "${unescaped(start)}".`],
  [String.raw`(?:\^?\.[+*])?${LITERAL}\$`, (end) => `Give text that ends with "${unescaped(end)}".`],
  [LITERAL, (part) => `Give text that holds "${unescaped(part)}".`],
  [
    String.raw`\^\((?:\?:)?([\p{L}\d -]+(?:\|[\p{L}\d -]+)+)\)\$`,
    (words) => `Give one of these: ${words.replaceAll('|', ', ')}.`,
  ],
  [
    String.raw`\^\[(\^?)((?:[^\]\\]|\\.)+)\](?:[+*]|\{(\d+),(\d+)\})\$`,
    (negation, body, least, most) => {
      const members = membersOf(body)
      if (!members) return undefined
      const rule = negation
        ? `Use none of these characters: [ ${members} ].`
        : `Use only these characters: [ ${members} ].`
      return least ? `${rule} Give ${least} to ${most} characters.` : rule
    },
  ],
]

/** A pattern with no plain words is shown by a value that fits it: the schema's own example, or one that is made up. */
export function adviceOnPattern(pattern: string, examples: unknown): string {
  const [own] = Array.isArray(examples) ? examples : []
  const inWords = SHAPES.map(([shape, say]) => {
    const parts = new RegExp(`^${shape}$`, 'u').exec(pattern)
    return parts && say(...parts.slice(1))
  }).find(Boolean)
  const example = typeof own === 'string' ? own : inWords ? undefined : exampleOf(pattern)
  const sentences = [inWords, example && `Give text that looks like "${example}".`].filter(Boolean)
  return sentences.join(' ') || 'The "pattern" in the workflow\'s file says which form it must have.'
}
