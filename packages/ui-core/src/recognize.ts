// The host makes its texts in English, and stores them so. This recognizes ours, and says them in another language.

/**
 * Each key is an English text as the host makes it, and its value is the translation. A slot such as `{step}` stands for
 * something that is shown as it is: a name, a person's words, a command's output. A slot such as `{...why}` may hold
 * another text of ours, which is translated in turn. `{#count}` takes only a number. Only a slot at the very end takes more
 * than one line. `{}` stands for nothing: it marks where the host joins two strings, for the test that looks for each
 * in the source.
 */
export type HostTexts = Record<string, string>

const SLOT = /\{((?:\.\.\.|#)?\w+)\}/g
/** Keeps a text that holds a long output from costing much to turn down. */
const MAX_INNER_SLOT = 2000

function patternOf(english: string): RegExp {
  const pieces = english.replaceAll('{}', '').split(SLOT)
  const source = pieces.map((piece, index) => {
    if (index % 2 === 0) return piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    if (piece.startsWith('#')) return '(\\d[\\d,]*)'
    if (index === pieces.length - 2 && pieces.at(-1) === '') return '([^]*)'
    return `(.{0,${MAX_INNER_SLOT}}?)`
  })
  // A whole sentence may be followed by another. Anything less has to be all of its line.
  return new RegExp(`^${source.join('')}${/[.?]$/.test(english) ? '(?=\\s|$)' : '(?=\\n|$)'}`)
}

/** Gives a function that translates the texts of ours with which a text begins, and leaves all that follows as it is. */
export function recognizer(texts: HostTexts): (text: string) => string {
  const templates = Object.entries(texts)
    .map(([english, translation]) => ({
      translation,
      pattern: patternOf(english),
      slots: [...english.matchAll(SLOT)].map(([, name]) => name),
      // The template that says most is tried first, and one that begins with a slot last.
      weight: english.replace(/\{[.#\w]*\}/g, '').length - (/^\{[^#]/.test(english) ? MAX_INNER_SLOT : 0),
    }))
    .sort((one, other) => other.weight - one.weight)

  return function translate(text: string): string {
    for (const { pattern, slots, translation } of templates) {
      const match = pattern.exec(text)
      if (!match?.[0] || match[1] === text) continue
      const head = translation.replace(SLOT, (_, name: string) => {
        const value = match[slots.indexOf(name) + 1] ?? ''
        return name.startsWith('...') ? value.replace(/\S[^]*/, translate) : value
      })
      const rest = text.slice(match[0].length).replace(/\S[^]*/, translate)
      return head + (/[。？]$/.test(head) ? rest.replace(/^ (?=\p{Script=Han})/u, '') : rest)
    }
    return text
  }
}
