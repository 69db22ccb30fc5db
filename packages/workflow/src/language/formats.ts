/** A named format of an input, as in `format: word`. */
export interface TextFormat {
  test(text: string): boolean
  /** Tells a person what fits. */
  advice: string
}

/** Words that point at a value, or fill its place, without being one. */
const STAND_INS = [
  ...'it them this that these those him her me us all both again another please thanks now none'.split(' '),
  '(?:every|some|any|no)(?:thing|one|body|where)',
  '(?:what|which|who|where|when)ever',
  '[他她它我你][们們]?|[这這那][个個些]|所有人?|全部|大家|什[么麼]|[随隨]便',
]
const STAND_IN = new RegExp(`^(?:${STAND_INS.join('|')})$`, 'i')
/** "IT" and "US" are names, though "it" and "us" are not. */
const INITIALS = /^[A-Z]{2}$/
const WORD = /^(?!-)[\p{L}\p{M}\p{N}_-]+(?:\.[\p{L}\p{M}\p{N}_-]+)*$/u
const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/

const isStandIn = (text: string): boolean => STAND_IN.test(text) && !INITIALS.test(text)
const isFileName = (name: string): boolean => WORD.test(name.replace(/^\./, ''))

export const TEXT_FORMATS: ReadonlyMap<string, TextFormat> = new Map<string, TextFormat>([
  [
    'word',
    {
      test: (text) => WORD.test(text) && !isStandIn(text),
      advice:
        'Give one name of letters, digits, "_", "-" and inner dots. It cannot start with "-", or be a stand-in such as "it".',
    },
  ],
  [
    'path',
    {
      test: (text) => text.split('/').every(isFileName) && !isStandIn(text),
      advice:
        'Give a relative path such as docs/intro.md, of letters, digits, "_", "-" and dots. It cannot hold "..", or be a stand-in such as "it".',
    },
  ],
  [
    'text',
    {
      test: (text) => text.trim() !== '' && !LINE_BREAK.test(text) && !isStandIn(text.trim()),
      advice: 'Give one line of text. It cannot be blank, or a stand-in such as "it".',
    },
  ],
])
