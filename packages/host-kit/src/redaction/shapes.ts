import { MARGIN } from './lines.ts'
import { isPlaceholder } from './placeholders.ts'
import { isRandom } from './random.ts'
import type { Span } from './span.ts'

interface Shape {
  /** Its first group is the secret. */
  pattern: RegExp
  accepts?(value: string): boolean
}

const hasDigit = (value: string): boolean => /\d/.test(value)
const isNoWord = (value: string): boolean => /\d|[a-z][A-Z].*[A-Z]|=$/.test(value)
const isLogin = (value: string): boolean => /^[ -~]+:[ -~]+$/.test(Buffer.from(value, 'base64').toString('latin1'))

const SHAPES: Shape[] = [
  // A line of .pgpass. The port tells it from other lines with colons.
  {
    pattern: new RegExp(
      String.raw`^${MARGIN}(?:[A-Za-z/][\w./-]{0,252}|\d{1,3}(?:\.\d{1,3}){3}|\*):(?:\d{4,5}|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):((?:[^\s:\\]|\\.){4,256})$`,
      'dgm',
    ),
  },
  // Docker's and npm's `user:password`.
  { pattern: /(?:\b|_)auth\\?"? ?[:=] ?\\?"?([A-Za-z\d+/]{8,4096}={0,2})/dgi, accepts: isLogin },
  { pattern: /(?<![\w-])(sk-[\w-]{16,})/dg, accepts: (key) => /[A-Za-z\d]{12}/.test(key) && isNoWord(key) },
  { pattern: /(?<![\w-])(AIza[\w-]{35})(?![\w-])/dg },
  { pattern: /(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})/dg },
  { pattern: /\bauthorization[\\"']{0,2}[:=] ?[\\"']{0,2}(?:bearer|basic|token) ([\w.~+/=-]{6,})/dgi },
  { pattern: /\bBearer ([\w.~+/=-]{12,})/dg, accepts: hasDigit },
  { pattern: /:\/\/[^\s:/@"']{0,256}:([^\s/"'`]{1,256})@[\w[]/dg },
  // The same with no scheme, as in Go's `app:X@tcp(host)`.
  { pattern: /(?<=^|[\s"'=])\w{1,64}:([^\s/"'`:]{6,128})@(?:tcp|unix)?\(/dg },
  // Oracle's `app/X@host`.
  { pattern: /\bjdbc:oracle:\w+:\w{1,64}\/([^\s@"']{1,128})@/dg },
  // These names also take ordinary values, as in `?key=name`.
  {
    pattern:
      /[?&](?:amp;)?(?:(?:app|subscription|client)[_-]?key|key|sig|sign|(?:x-\w{1,8}-)?signature|auth|code|ticket|jwt|sid|j?session(?:_?id)?|pw|pwd|pass)=([\w.~%+=-]{8,})(?![\w.~%+=/-])/dgi,
    accepts: isRandom,
  },
  { pattern: /\/(?:hook|webhooks?(?:\/\d{6,24})?)\/([\w-]{20,})/dg, accepts: isRandom },
  { pattern: /\/bot(\d{6,12}:[\w-]{30,})/dg },
]

// The end is optional, since output may have been cut inside the key.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[\w\s+/=\\:,.]|-(?!-))*)(?:-----END [A-Z ]{1,40}-----)?/g

/** Secrets that their form, or the protocol around them, gives away. */
export function findShapes(text: string): Span[] {
  const spans: Span[] = []
  for (const { pattern, accepts } of SHAPES) {
    for (const { 1: value = '', indices } of text.matchAll(pattern)) {
      if (indices?.[1] && !isPlaceholder(value) && (accepts?.(value) ?? true)) spans.push(indices[1])
    }
  }
  for (const { 0: key, 1: body = '', index } of text.matchAll(PRIVATE_KEY)) {
    if (/[A-Za-z\d+/]{20}/.test(body)) spans.push([index, index + key.length])
  }
  return spans
}
