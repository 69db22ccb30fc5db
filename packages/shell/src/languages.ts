// Which arguments a program reads in a little language of its own, where some characters are not text.
import { factsOf } from './effects.ts'
import { has, operandsIn, valuesOf } from './options.ts'
import { splitVerb } from './programs/git.ts'
import { tableOf } from './table.ts'
import { programOf, type Word } from './words.ts'

export type Language =
  | 'basic regex'
  | 'extended regex'
  /** Plain texts, one a line, as for `grep -F`. */
  | 'lines'
  | 'glob'
  | 'pathspec'
  /** A pathspec whose files git deletes or overwrites. */
  | 'discarded pathspec'
  | 'basic sed'
  | 'extended sed'
  | 'printf format'
  /** A format in which only `%` is special. */
  | 'percent format'
  /** Text in which only a backslash is special. */
  | 'escapes'
  | 'awk assignment'
  /** An assignment to a variable that the program gives to `sub` or `gsub` as the new text. */
  | 'awk replacement'
  | 'character set'
  | 'jq'
  | 'json'
  | 'query'
  | 'sql'
  | 'mysql'

/** The word's text is only the part in that language, without an option that is joined to it. */
export type Argument = [word: Word, language: Language]

const all = (words: Word[], language: Language): Argument[] => words.map((word) => [word, language])
const without = (prefix: RegExp, words: Word[]): Word[] =>
  words.flatMap((word) => (prefix.test(word.text) ? { ...word, text: word.text.replace(prefix, '') } : []))

/** The values of the option, or else the first operand. There is none where it is read from a file. */
function scriptsIn(args: Word[], option: RegExp, valued: RegExp): Word[] {
  const named = valuesOf(args, option)
  const operands = operandsIn(args, valued).filter(({ text }) => text !== '')
  return named.length > 0 || has(args, /^(?:-[a-zA-Z]*f|--file(?:=.*)?)$/) ? named : operands.slice(0, 1)
}

const sedLanguage = (args: Word[]): Language =>
  has(args, /^(?:-[nsuz]*[Er]|--regexp-extended)/) ? 'extended sed' : 'basic sed'

function bySed(args: Word[]): Argument[] {
  // A script may be joined to a cluster of options, as in `-ne1p`.
  const unclustered = args.map((word) => ({ ...word, text: word.text.replace(/^-[nErsuz]+e/, '-e') }))
  return all(scriptsIn(unclustered, /^(?:-e|--expression)$/, /^-l$/), sedLanguage(args))
}

function byAwk(args: Word[]): Argument[] {
  return args.flatMap((word): Argument[] => {
    const [assigning, name] = /^(?:-v|--assign=)?([A-Za-z_]\w*)=/.exec(word.text) ?? []
    if (!assigning) return []
    const isNewText = has(args, new RegExp(String.raw`\b(?:g|gen)?sub\([^;]*?,[^,;)]*\b${name}\b`))
    return [[{ ...word, text: word.text.slice(assigning.length) }, isNewText ? 'awk replacement' : 'awk assignment']]
  })
}

const GREP_VALUED = /^(?:-[a-zA-Z]*[ABCmgt]|--(?:include|exclude|exclude-dir|glob|type|max-count|context))$/

const byGrep =
  (usual: Language) =>
  (args: Word[]): Argument[] => {
    const isExtended = has(args, /^(?:-[a-zA-Z]*[EP]|--(?:extended|perl)-regexp)/)
    const language = has(args, /^(?:-[a-zA-Z]*F|--fixed-strings)/) ? 'lines' : isExtended ? 'extended regex' : usual
    return [
      ...all(scriptsIn(args, /^(?:-[a-zA-Z]*e|--regexp)$/, GREP_VALUED), language),
      ...all(valuesOf(args, /^(?:-g|--(?:glob|include|exclude|exclude-dir))$/), 'glob'),
    ]
  }

const TAKES_PATHSPECS = /^(?:add|stage|rm|restore|clean|ls-files)$/
const DISCARDS_FILES = /^(?:rm|restore|clean|checkout)$/

function byGit(allArgs: Word[]): Argument[] {
  const [verb, args] = splitVerb(allArgs)
  const end = args.findIndex(({ text }) => text === '--')
  const options = end < 0 ? args : args.slice(0, end)
  const listed = TAKES_PATHSPECS.test(verb) ? operandsIn(args, /^(?:-[se]|--source)$/) : args.slice(options.length)
  const searches = verb === 'grep' ? byGrep('basic regex')(args) : []
  const takesPaths = !/^(?:mv|tag|branch|clone|push|config)$/.test(verb) && !has(allArgs, /^--literal-pathspecs$/)
  const isListing = /^(?:tag|branch)$/.test(verb) && has(options, /^(?:-l|--list)$/)
  const isLog = /^(?:log|show|shortlog|rev-list)$/.test(verb)
  const filters = isLog ? valuesOf(options, /^--(?:grep|author|committer)$/) : []
  const language = has(options, /^(?:-F|--fixed-strings)$/)
    ? 'lines'
    : has(options, /^-[EP]$/)
      ? 'extended regex'
      : 'basic regex'
  const paths = takesPaths ? listed.filter((word) => !searches.some(([pattern]) => pattern === word)) : []
  return [
    ...all(paths, DISCARDS_FILES.test(verb) ? 'discarded pathspec' : 'pathspec'),
    ...searches,
    ...all(isListing ? operandsIn(args, /^--(?:format|sort|contains|merged|points-at)$/) : [], 'glob'),
    ...all(filters, language),
    ...all(without(/^--(?:format|pretty)=(?:t?format:)?/, options), 'percent format'),
  ]
}

function byJq(args: Word[]): Argument[] {
  const takesTwo = (at: number): boolean => /^--(?:arg|argjson|slurpfile|rawfile)$/.test(args[at]?.text ?? '')
  const rest = args.filter((_, at) => !takesTwo(at - 1) && !takesTwo(at - 2))
  const operands = operandsIn(rest, /^(?:-[Lop]|--indent)$/).filter(({ text }) => !/^(?:e|eval)$/.test(text))
  return all(has(rest, /^(?:-f|--from-file)$/) ? [] : operands.slice(0, 1), 'jq')
}

/** Whether the text starts as a JSON object or list does, with a string in it. */
export const startsAsJson = (text: string): boolean =>
  /^(?:\s|\\n)*(?:[[{](?:\s|\\[nt])*)+"[^"]*(?:"\s*[:,\]])/.test(text)

/** The body of a request, and the query of its address. */
function byRequest(args: Word[]): Argument[] {
  const isJson = ({ text }: Word): boolean => startsAsJson(text.replace(/^--[\w-]+=/, ''))
  const forms = valuesOf(args, /^(?:-d|--data|--data-raw|--post-data)$/).filter(({ text }) => /^[\w.-]+=/.test(text))
  const addresses = args.filter(({ text }) => /^https?:\/\/[^?\s]*\?/.test(text))
  return [...all([...forms, ...addresses], 'query'), ...all(args.filter(isJson), 'json')]
}

const LANGUAGES = tableOf<(args: Word[]) => Argument[]>([
  ['sed gsed', bySed],
  ['grep zgrep', byGrep('basic regex')],
  ['egrep rg', byGrep('extended regex')],
  ['fgrep', byGrep('lines')],
  ['pgrep pkill', (args) => all(operandsIn(args).slice(-1), 'extended regex')],
  ['git', byGit],
  ['jq yq', byJq],
  ['gh glab', (args) => all(valuesOf(args, /^(?:-q|--jq)$/), 'jq')],
  [
    'find',
    (args) => [
      ...all(valuesOf(args, /^-i?(?:name|path|wholename|lname)$/), 'glob'),
      ...all(valuesOf(args, /^-i?regex$/), has(args, /^-E$|^posix-e/) ? 'extended regex' : 'basic regex'),
      ...all(valuesOf(args, /^-printf$/), 'printf format'),
    ],
  ],
  ['rsync tar', (args) => all(valuesOf(args, /^--(?:include|exclude)$/), 'glob')],
  [
    'printf',
    (args) => all(args.slice(args[0]?.text === '-v' ? 2 : args[0]?.text === '--' ? 1 : 0).slice(0, 1), 'printf format'),
  ],
  ['echo', (args) => all(has(args.slice(0, 2), /^-n?en?$/) ? args : [], 'escapes')],
  ['date', (args) => all(without(/^\+/, args), 'percent format')],
  ['awk gawk mawk nawk', byAwk],
  ['tr', (args) => all(operandsIn(args), 'character set')],
  [
    'sqlite3 duckdb',
    (args) =>
      all([...operandsIn(args, /^--?(?:cmd|c|separator|init)$/).slice(1), ...valuesOf(args, /^--?(?:cmd|c)$/)], 'sql'),
  ],
  ['psql', (args) => all(valuesOf(args, /^(?:-[a-zA-Z]*c|--command)$/), 'sql')],
  ['mysql mariadb', (args) => all(valuesOf(args, /^(?:-[BNsr]*e|--execute)$/), 'mysql')],
])

export function languagesIn(words: Word[]): Argument[] {
  const program = programOf(words)
  const args = words.slice(1)
  return [...(factsOf(program).writesOutside ? byRequest(args) : []), ...(LANGUAGES.get(program)?.(args) ?? [])]
}

/** The language in which the program reads its standard input, if that is not data. */
export function inputLanguageOf(words: Word[]): Language | undefined {
  const program = programOf(words)
  if (languagesIn(words).length > 0) return undefined
  if (/^g?sed$/.test(program) && has(valuesOf(words, /^(?:-[a-zA-Z]*f|--file)$/), /^(?:-|\/dev\/stdin)$/))
    return sedLanguage(words)
  return /^(?:sqlite3|duckdb|psql)$/.test(program) ? 'sql' : /^(?:mysql|mariadb)$/.test(program) ? 'mysql' : undefined
}
