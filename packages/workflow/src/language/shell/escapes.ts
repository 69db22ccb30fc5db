// How a value stays text in each language that a program may read its argument in.
import { mapValues } from '@crystra/host-kit/json'
import type { Language } from '@crystra/shell/languages'

/** What is written in place of each special character. */
export type Escapes = Record<string, string>

/** How to keep a value as text at one place. */
export interface Treatment {
  escapes?: Escapes
  /** Finds a character that cannot be kept as text there. */
  refuses?: RegExp
}

export const escaped = (text: string, escapes: Escapes | undefined): string =>
  escapes ? text.replace(/[^]/g, (character) => escapes[character] ?? character) : text

/** The escapes for a text in one language, which itself stands in another. */
export const nested = (inner: Escapes, outer: Escapes = {}): Escapes => ({
  ...outer,
  ...mapValues(inner, (written) => escaped(written, outer)),
})

const backslashed = (characters: string): Escapes =>
  Object.fromEntries([...characters].map((each) => [each, `\\${each}`]))
const anyOf = (characters: string): RegExp => new RegExp(`[${characters.replace(/[\\\]^[-]/g, '\\$&')}]`)
const endsInEscape = (text: string): boolean => /(?<!\\)(?:\\\\)*\\$/.test(text)

const BASIC_SPECIALS = '\\.*[^$'
const EXTENDED_SPECIALS = `${BASIC_SPECIALS}+?(){}|`
const ONLY_A_NAME: Treatment = { refuses: /[^\p{L}\p{M}\p{N}_]/u }
const IN_JSON_STRING: Escapes = Object.fromEntries(
  [...Array.from({ length: 32 }, (_, code) => String.fromCharCode(code)), '"', '\\'].map((each) => [
    each,
    JSON.stringify(each).slice(1, -1),
  ]),
)

/** A whole `[…]`, in which a first `]` and a class such as `[:alpha:]` end nothing. */
const BRACKETS = String.raw`\[\^?(?:\]|(?!\]))(?:\[:\w+:\]|(?!\[:\w+:\])[^\]])*\]`

function inPattern(before: string, specials: string): Treatment {
  const isInBrackets = before.replace(new RegExp(`\\\\.|${BRACKETS}`, 'gs'), '').includes('[')
  return isInBrackets ? ONLY_A_NAME : { escapes: backslashed(specials), refuses: /\n/ }
}

/** The text up to the next delimiter that is not escaped, and what follows that, if there is one. */
function partUpTo(delimiter: string, text: string, isPattern: boolean): [part: string, rest: string | undefined] {
  for (const token of text.matchAll(new RegExp(`\\\\.|${isPattern ? `${BRACKETS}|` : ''}.`, 'gs'))) {
    if (token[0] === delimiter) return [text.slice(0, token.index), text.slice(token.index + 1)]
  }
  return [text, undefined]
}

/** Reads a sed script up to the value, one address or command at a time, to see which part it stands in. */
function inSed(before: string, specials: string): Treatment {
  const [, opening, rest = ''] = /^[^]*?(\/|\\.|[sy].|[aic#rwRWe:bt])([^]*)$/.exec(before) ?? []
  // Between commands there can be line numbers, as in "3", "2,5" and "2,$".
  if (opening === undefined) return { refuses: /[^\d,$+~gpI]/ }
  if (/^[^/]$/.test(opening)) {
    const [, next] = /[:bt]/.test(opening)
      ? partUpTo('\n', rest.replace(';', '\n'), false)
      : partUpTo('\n', rest, false)
    if (next !== undefined) return inSed(next, specials)
    if (!/[aic]/.test(opening)) return /[rwRW#]/.test(opening) ? { refuses: /\n/ } : ONLY_A_NAME
    // Sed drops the blanks at the start of the text that it adds.
    return { escapes: backslashed('\\\n'), refuses: /^\s*\\?\s*$/.test(rest) ? /^[\s\\]/ : undefined }
  }

  const delimiter = opening.at(-1) ?? ''
  const isMapping = opening.startsWith('y')
  const [pattern, afterPattern] = partUpTo(delimiter, rest, !isMapping)
  if (afterPattern === undefined) {
    const treatment = isMapping ? ONLY_A_NAME : inPattern(pattern, specials + delimiter)
    // Seds disagree on an escaped delimiter that is special too.
    const isUnclear = treatment.escapes && EXTENDED_SPECIALS.includes(delimiter)
    return isUnclear ? { ...treatment, refuses: anyOf(`\n${delimiter}`) } : treatment
  }
  if (!/^[sy]/.test(opening)) return inSed(afterPattern.replace(/^[IM]+/, ''), specials)
  const [, next] = partUpTo(delimiter, afterPattern, false)
  if (next !== undefined) return inSed(next.replace(/^[gpiIemM\d]+/, ''), specials)
  return isMapping ? ONLY_A_NAME : { escapes: backslashed(`\\&\n${delimiter}`) }
}

/** The text before the string that is still open at the end of `before`, if one is. */
function beforeOpenString(before: string): string | undefined {
  return /^((?:[^"]|"(?:[^"\\]|\\.)*")*)"(?:[^"\\]|\\.)*$/s.exec(before)?.[1]
}

function inJq(before: string): Treatment {
  const code = beforeOpenString(before)
  // After a dot it is a key or a path. Elsewhere it is a JSON value, which is what a list or a mapping is written as.
  if (code === undefined)
    return /[.\w]$/.test(before) ? { refuses: /[^\w.[\]]/ } : { refuses: /^(?!\s*[[{"])[^]*?([^\w.+-])/ }
  if (!/\b(?:test|match|capture|scan|splits|g?sub)\(\s*$/.test(code)) return { escapes: IN_JSON_STRING }
  return { escapes: nested(backslashed(EXTENDED_SPECIALS), IN_JSON_STRING) }
}

function inSql(before: string, hasBackslashes: boolean): Treatment {
  const [, code = '', quote] = /^((?:--.*\n|[^'"`-]|-(?!-)|'[^']*'|"[^"]*"|`[^`]*`)*)(['"`])?/.exec(before) ?? []
  // Outside quotes it is a name, a number or a list of numbers.
  if (quote === undefined) return { refuses: /[^\p{L}\p{N}_.,\s-]|(?<=.)-(?!\d)|(?<=[\p{L}\d_])\s/u }
  // A command of the client, such as ".backup" or "\copy", has other rules for quotes than SQL.
  if (/(?:^|\n)\s*[.\\]\w.*$/.test(code)) return { refuses: anyOf(`${quote}\\\n`) }
  const escapes = { [quote]: quote + quote, ...((hasBackslashes || /\bE$/i.test(code)) && { '\\': '\\\\' }) }
  return { escapes, refuses: /\bi?like\s*$/i.test(code) ? /%/ : /\bglob\s*$/i.test(code) ? /[*?[]/ : undefined }
}

function inPathspec(before: string, specials: string): Treatment {
  if (/^:\([^)]*literal/.test(before)) return {}
  return { escapes: backslashed(specials), refuses: before === '' ? /^:/ : undefined }
}

const TREATMENTS: Record<Language, (before: string) => Treatment> = {
  'basic regex': (before) => inPattern(before, BASIC_SPECIALS),
  'extended regex': (before) => inPattern(before, EXTENDED_SPECIALS),
  lines: () => ({ refuses: /\n/ }),
  glob: (before) => inPattern(before, '\\*?[{}'),
  // Git finds a folder such as "[id]" only while its bracket is not escaped.
  pathspec: (before) => inPathspec(before, '\\*?'),
  'discarded pathspec': (before) => inPathspec(before, '\\*?['),
  'basic sed': (before) => inSed(before, BASIC_SPECIALS),
  'extended sed': (before) => inSed(before, EXTENDED_SPECIALS),
  'printf format': () => ({ escapes: { '%': '%%', '\\': '\\\\' } }),
  'percent format': () => ({ escapes: { '%': '%%' } }),
  escapes: () => ({ escapes: backslashed('\\') }),
  'awk assignment': () => ({ escapes: { '\\': '\\\\', '\n': '\\n' } }),
  'awk replacement': () => ({ escapes: { '\n': '\\n' }, refuses: /[&\\]/ }),
  'character set': () => ({ escapes: { '\\': '\\\\', '-': '\\055', '[': '\\133' }, refuses: /\P{ASCII}/u }),
  jq: inJq,
  json: (before) => (beforeOpenString(before) === undefined ? {} : { escapes: IN_JSON_STRING }),
  query: (before) =>
    /[?&]$/.test(before) || !before.includes('=')
      ? {}
      : { escapes: { '&': '%26', '#': '%23', '+': '%2B', ' ': '%20' } },
  sql: (before) => inSql(before, false),
  mysql: (before) => inSql(before, true),
}

/** `before` is the argument's text up to the value. */
export function treatmentIn(language: Language, before: string): Treatment {
  const treatment = TREATMENTS[language](before)
  // A backslash just before the value would take the first backslash of its escapes.
  const isAfterEscape = endsInEscape(before) && treatment.escapes?.['\\'] && !/[aic]\s*\\$/.test(before)
  return isAfterEscape ? ONLY_A_NAME : treatment
}
