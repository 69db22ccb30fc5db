// Makes up a short text that a regular expression matches, for a person who should not have to read the expression.

const TOKEN = /\\[pP]\{[^}]*\}|\\.|\[(?:[^\]\\]|\\.)*\]|\((?:\?(?::|<?[=!]|<\w+>))?|(?:[?*+]|\{\d+,?\d*\})\??|[^]/gu
const QUANTIFIER = /^(?:[?*+]|\{\d)/
/** A set of characters is shown by those of the first of these lists that it has. */
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '1234567890', '-_./:@ ', '中文']
const USUAL_WORD = 3
/** Also keeps the final check quick, whatever the pattern. */
const LONGEST = 40
const LONGEST_NESTED = 16

/** How often to repeat: as seldom as may be, but a run of letters should look like a word. */
function timesOf(quantifier: string, usual: number): number {
  if (quantifier.startsWith('?')) return 0
  const [, least = '1', comma = ',', most] = /^\{(\d+)(,?)(\d*)/.exec(quantifier) ?? []
  return Math.min(Math.max(Number(least), usual), comma ? Number(most || Infinity) : Number(least), LONGEST + 1)
}

function make(tokens: string[]): string {
  let used = 0
  function pick(token: string, times: (usual: number) => number): string {
    if (!/^(?:\[|\.$|\\[a-z])/i.test(token)) return token.replace(/^\\/, '').repeat(times(1))
    const set = new RegExp(token, /\\p/i.test(token) ? 'u' : '')
    const fitting = [...ALPHABETS, token].map((each) => [...each].filter((character) => set.test(character)))
    const members = fitting.find((each) => each.length > 0) ?? []
    const isLetter = /[a-z]/i.test(members[0] ?? '')
    const characters = Array.from({ length: times(isLetter ? USUAL_WORD : 1) }, (_, at) => (isLetter ? at : used++))
    return characters.map((at) => members[at % members.length]).join('')
  }

  /** Reads up to the end of a group, and gives its first alternative. */
  function sequence(): string {
    const alternatives = ['']
    for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
      if (token === '|') alternatives.push('')
      if (/^(?:[|^$]|\\[bB])$/.test(token)) continue
      const group = token.startsWith('(') ? sequence() : undefined
      const quantifier = (QUANTIFIER.test(tokens[0] ?? '') && tokens.shift()) || '{1}'
      const times = (usual: number): number => timesOf(quantifier, usual)
      if (/^\(.*[=!]$/.test(token)) continue
      alternatives[alternatives.length - 1] += group?.slice(0, LONGEST + 1).repeat(times(1)) ?? pick(token, times)
    }
    return alternatives[0] ?? ''
  }
  const whole = [...tokens]
  // A pattern whose every part is optional is shown with those parts.
  return sequence() || (tokens.push(...whole.filter((token) => token !== '?')), sequence())
}

/** Gives nothing where it cannot be sure that its example fits. */
export function exampleOf(pattern: string): string | undefined {
  try {
    const example = make(pattern.match(TOKEN) ?? [])
    // A repeated group can take very long to turn a text down.
    const longest = /\)[*+{]/.test(pattern) ? LONGEST_NESTED : LONGEST
    const fits = example.length <= longest && new RegExp(pattern, /\\p/i.test(pattern) ? 'u' : '').test(example)
    return fits && example.trim() ? example : undefined
  } catch {
    return undefined
  }
}
