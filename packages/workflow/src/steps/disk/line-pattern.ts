// A grep pattern, read as ripgrep reads it. RE2 has the same syntax, but its \w, \d, \s and \b know only ASCII.
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import { RE2JS } from 're2js'

const WORD = String.raw`\p{L}\p{M}\p{Nd}\p{Pc}`
const CLASSES: Record<string, string> = { w: WORD, d: String.raw`\p{Nd}`, s: String.raw`\t-\r\x85\p{Z}` }
const BOUNDARY = `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`
const BOUNDARIES: Record<string, string> = { '\\b': BOUNDARY, '\\B': `(?!${BOUNDARY})` }
/** An escape, or a whole class in brackets. */
const PIECE = /\\.|\[\^?\]?(?:\\.|\[:\^?\w+:\]|[^\]\\])*\]/gs

/** RE2 writes a character's number in another way, and would take the start and the end of a word for "<" and ">". */
function inRe2Spelling(pattern: string): string {
  return pattern
    .replace(/\\(?:u(\w{4})|U(\w{8})|[uU]\{(\w+)\}|.)/gs, (escape, short, long, braced) => {
      const digits: string | undefined = short ?? long ?? braced
      return digits ? `\\x{${digits}}` : escape
    })
    .replace(PIECE, (piece) => (piece === '\\<' || piece === '\\>' ? '\\b' : piece))
}

function withUnicodeClasses(pattern: string): string {
  return pattern.replace(PIECE, (piece) => {
    if (piece.startsWith('[')) return piece.replace(/\\(.)/gs, (escape, letter: string) => CLASSES[letter] ?? escape)
    const letter = piece.slice(1)
    const members = CLASSES[letter.toLowerCase()]
    return members ? `[${letter in CLASSES ? '' : '^'}${members}]` : piece
  })
}

/** RE2 cannot spell a boundary between words that are not ASCII. JavaScript can, if it knows the rest of the pattern. */
function withUnicodeBoundaries(pattern: string): RegExp | undefined {
  const source = pattern.replace(PIECE, (piece) => BOUNDARIES[piece] ?? piece)
  if (source === pattern) return undefined
  const [flag = ''] = /^\(\?i\)/.exec(source) ?? []
  try {
    return new RegExp(source.slice(flag.length), flag ? 'isu' : 'su')
  } catch {
    return undefined
  }
}

export function compileLinePattern(pattern: string): (line: string) => boolean {
  const source = withUnicodeClasses(inRe2Spelling(pattern))
  let compiled: RE2JS
  try {
    compiled = RE2JS.compile(source)
  } catch (error) {
    throw new CrystraError(`The grep pattern ${JSON.stringify(pattern)} is not valid: ${messageOf(error)}`)
  }
  const forOtherScripts = withUnicodeBoundaries(source)
  if (!forOtherScripts) return (line) => compiled.test(line)
  // JavaScript backtracks, and nothing can interrupt it. So it gets only the lines that match with no boundaries asked for.
  const anywhere = RE2JS.compile(source.replace(PIECE, (piece) => (piece in BOUNDARIES ? '(?:)' : piece)))
  return (line) => (/\P{ASCII}/u.test(line) ? anywhere.test(line) && forOtherScripts.test(line) : compiled.test(line))
}
