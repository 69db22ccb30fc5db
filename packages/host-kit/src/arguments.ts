// Reads the options of a slash command. People type these into a chat, and leave out the quotes that a shell would need.
import { UsageError } from './errors.ts'
import { type Word, wordsIn } from './split-words.ts'

export interface Option {
  type: 'string' | 'boolean'
  short?: string
  multiple?: boolean
  /** Its value may be several words with no quotes. A command may also have options of its own. */
  takes?: 'text' | 'command'
  /** Its value never has a space, and no unit follows it, so the next word is the command's own. */
  isOneWord?: boolean
  /** It takes a list, with spaces or commas between the items. This tells an item from a word that has strayed there. */
  isItem?(word: string): boolean
  /** For a command, which may have an option of the same name. This tells that option's value from another command. */
  isPath?(word: string): boolean
}

type Options = Record<string, Option>
type Value<Of extends Option> = Of['type'] extends 'boolean' ? boolean : Of['multiple'] extends true ? string[] : string

interface Parsed<Of extends Options> {
  values: { [Name in keyof Of]?: Value<Of[Name]> }
  positionals: string[]
}

/** An option, with all the words up to the next. */
interface Given {
  name: string
  option: Option
  words: Word[]
}

/** Some keyboards turn two hyphens into a dash. */
const OPTION = /^(--|[-—–])([a-z][\w-]*)(=|$)/i
const COMMAS = /[,，、]/

const isQuoted = ({ text, typed }: Word): boolean => text !== typed && /^["'“][^]*["'”]$/.test(typed)
const textsOf = (words: Word[]): string[] => words.map(({ text }) => text)
const spaced = (words: Word[]): string => words.map(({ typed }) => typed).join(' ')

/** Sorts the words into the command's own and those that follow each option. */
function group(words: Word[], options: Options): { own: Word[]; given: Given[] } {
  const own: Word[] = []
  const given: Given[] = []
  for (const [index, word] of words.entries()) {
    const last = given.at(-1)
    const open = last?.option.type === 'string' ? last : undefined
    const isInText = open?.option.takes !== undefined && open.words.length > 0
    if (word.typed === '--' && !isInText) return { own: [...own, ...words.slice(index + 1)], given }
    const [flag, dashes, key, equals] = OPTION.exec(word.typed) ?? []
    const found = Object.entries(options).find(([name, { short }]) => key === (dashes === '-' ? short : name))
    if (flag && found) {
      const [name, option] = found
      if (equals && option.type === 'boolean') throw new UsageError(`--${name} takes no value.`)
      const value = { text: word.text.slice(flag.length), typed: word.typed.slice(flag.length) }
      given.push({ name, option, words: equals ? [value] : [] })
    } else if (flag && isInText && dashes === '--') {
      const cure = `--${open.name} "${spaced(open.words)} ${word.typed}"`
      throw new UsageError(`There is no option ${word.text}. If it is a part of the text before it, write: ${cure}`)
    } else if (flag && (dashes === '--' || (dashes === '-' && (!isInText || Object.hasOwn(options, key ?? ''))))) {
      const known = Object.keys(options).map((name) => `--${name}`)
      throw new UsageError(
        known.length > 0
          ? `There is no option ${word.text}. Put it in quotes if it is text. The options: ${known.join(', ')}`
          : `There is no option ${word.text}. Put it in quotes if it is text.`,
      )
    } else (open?.words ?? own).push(word)
  }
  return { own, given }
}

/** Nothing unless every word is an item. A single word is taken on trust, since it can be nothing else. */
function itemsOf(words: Word[], isItem: (word: string) => boolean): string[] | undefined {
  const items = words.flatMap((word) => {
    const parts = word.text.split(isQuoted(word) ? /[\s,，、]+/ : COMMAS).filter(Boolean)
    return parts.length > 0 && (!isQuoted(word) || parts.every(isItem)) ? parts : word.text
  })
  return items.length === 1 || items.every(isItem) ? items : undefined
}

/** An option's values, and the words after them that are the command's own. It refuses where either could be meant. */
function valuesOf({ name, option, words }: Given, hasOwnWords: boolean): { values: string[]; own: Word[] } {
  const [first, ...rest] = words
  if (!first) throw new UsageError(`--${name} needs a value.`)
  const { isItem, takes } = option
  const items = isItem && itemsOf(words, isItem)
  if (items && (hasOwnWords || !rest.some((word) => /\s/.test(word.text)))) return { values: items, own: [] }
  if (takes && hasOwnWords && words.every(isQuoted)) return { values: textsOf(words), own: [] }
  if (takes && hasOwnWords && rest.length > 0 && !isQuoted(first)) return { values: [spaced(words)], own: [] }
  // Quotes around the value, or around what follows it, show where the value ends.
  const isQuoteNext = !takes && rest.length === 1 && rest.every(isQuoted)
  const isEndShown = option.isOneWord || (!hasOwnWords && (isQuoted(first) || isQuoteNext))
  const values = isItem ? itemsOf([first], isItem) : [first.text]
  if (values && (rest.length === 0 || isEndShown)) return { values, own: rest }
  throw new UsageError(
    option.multiple
      ? `It is not clear where --${name} ends in: ${spaced(words)}\nPut the other words before the options, quote a value that has spaces, and repeat the option for each value.`
      : `It is not clear where --${name} ends in: ${spaced(words)}\nPut the other words before the options, and quote a value that has spaces.`,
  )
}

/** In `--check prettier --check .` the second is the program's own. In `--check make --check npm test` it is ours. */
function mayGoOn({ name, option, words }: Given, next: Given | undefined): boolean {
  if (option.takes !== 'command' || next?.name !== name || words.some(isQuoted)) return false
  const program = next.words[0]?.text.split(/\s/)[0] ?? ''
  return !/^\w[\w-]*$/.test(program) || Boolean(option.isPath?.(program))
}

/** The options and the other words of a typed line. */
export function parseLine<const Of extends Options>(line: string, options: Of, mostWords = Infinity): Parsed<Of> {
  const words = wordsIn(line)
  if (!words) throw new UsageError('A quote is never closed.')
  const { own, given } = group(words, options)
  const parsed: Record<string, boolean | string | string[]> = {}
  for (const [index, each] of given.entries()) {
    const { name, option } = each
    if (option.type === 'boolean') {
      parsed[name] = true
      continue
    }
    if (mayGoOn(each, given[index + 1]))
      throw new UsageError(`The second --${name} may be a part of the first command. Put each command in quotes.`)
    const { values, own: following } = valuesOf(each, own.length > 0)
    const all = [parsed[name] ?? [], values].flat() as string[]
    if (!option.multiple && all.length > 1) throw new UsageError(`--${name} takes one value. Give it once.`)
    parsed[name] = option.multiple ? all : (all[0] ?? '')
    own.push(...following)
  }
  const positionals = textsOf(words.filter((word) => own.includes(word)))
  if (positionals.length > mostWords)
    throw new UsageError(`"${positionals[mostWords]}" is one word too many. Quote a text that has spaces.`)
  return { values: parsed as Parsed<Of>['values'], positionals }
}

export function oneOf<Choice extends string>(
  what: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === given)
  if (choice === undefined) throw new UsageError(`${what} must be one of ${choices.join(', ')}.`)
  return choice
}
