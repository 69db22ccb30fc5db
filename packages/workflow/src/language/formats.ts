/** A named format of an input, as in `format: word`. */
export interface TextFormat {
  test(text: string): boolean
  /** Tells a person what fits. */
  advice: string
}

const WORD = /^(?!-)[\p{L}\p{M}\p{N}_-]+(?:\.[\p{L}\p{M}\p{N}_-]+)*$/u
const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/

const isFileName = (name: string): boolean => WORD.test(name.replace(/^\./, ''))

export const TEXT_FORMATS: ReadonlyMap<string, TextFormat> = new Map<string, TextFormat>([
  [
    'word',
    {
      test: (text) => WORD.test(text),
      advice: 'Give one name of letters, digits, "_", "-" and inner dots. It cannot start with "-".',
    },
  ],
  [
    'path',
    {
      test: (text) => text.split('/').every(isFileName),
      advice: 'Give a relative path such as docs/intro.md, of letters, digits, "_", "-" and dots. It cannot hold "..".',
    },
  ],
  [
    'text',
    {
      test: (text) => text.trim() !== '' && !LINE_BREAK.test(text),
      advice: 'Give one line of text. It cannot be blank.',
    },
  ],
])
