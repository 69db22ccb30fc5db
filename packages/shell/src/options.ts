// The ways in which programs read their arguments. `valued` matches the options that are followed by a value.
import { OPERAND, type Word } from './words.ts'

export const isOption = (arg: string): boolean => arg.startsWith('-') && arg !== '-'

export const has = (args: Word[], pattern: RegExp): boolean => args.some(({ text }) => pattern.test(text))

/** Counts a letter anywhere in a cluster, and a long name however it is abbreviated. */
export function hasOption(args: string[], letters: string, names: string[] = []): boolean {
  return args.filter(isOption).some((arg) => {
    if (!arg.startsWith('--')) return [...letters].some((letter) => arg.includes(letter))
    const [given = ''] = arg.slice(2).split('=', 1)
    return given !== '' && names.some((name) => name.startsWith(given))
  })
}

/** What follows the leading options. Nothing is returned when one of them is not known. */
export function afterOptions(args: string[], flag: RegExp, valued?: RegExp): string[] | undefined {
  let index = 0
  for (let arg = args[0]; arg?.startsWith('-'); arg = args[++index]) {
    if (valued?.test(arg)) {
      if (args[++index]?.startsWith(OPERAND)) return undefined
    } else if (!flag.test(arg)) return undefined
  }
  return args.slice(index)
}

/** For a program whose options end at its first operand: the -p of `node cli.js -p 80` is the script's. */
export function splitOptions(args: Word[], ...valued: RegExp[]): { options: Word[]; operands: Word[] } {
  let index = 0
  for (let arg = args[0]; arg && /^[-+]./.test(arg.text); arg = args[index]) {
    const { text } = arg
    index += valued.some((pattern) => pattern.test(text)) ? 2 : 1
    if (text === '--') break
  }
  return { options: args.slice(0, index), operands: args.slice(index) }
}

/** For a program that takes options anywhere before `--`. */
export function operandsIn(args: Word[], valued?: RegExp): Word[] {
  const end = args.findIndex(({ text }) => text === '--')
  return args.filter(({ text }, at) =>
    end >= 0 && at >= end ? at > end : !text.startsWith('-') && !valued?.test(args[at - 1]?.text ?? '-'),
  )
}

/** The values of an option: the word after it, or what is joined to it, as in `--file=a`, `of=a` and `-fa`. */
export function valuesOf(args: Word[], option: RegExp): Word[] {
  return args.flatMap((word, at) => {
    if (option.test(args[at - 1]?.text ?? '')) return word
    if (option.test(word.text)) return []
    const joined = [/^([\w-]+)=/, /^(-[a-zA-Z])(?=.)/].map((form) => form.exec(word.text))
    const [name] = joined.find((found) => option.test(found?.[1] ?? '')) ?? []
    return name ? { ...word, text: word.text.slice(name.length), source: word.source.replace(name, '') } : []
  })
}

export interface ParsedCall {
  /** The plain words, such as a program and its subcommand. */
  words: string[]
  options: Map<string, string>
}

/** For a program whose options are not known. Each option is taken to have the plain word after it as its value. */
export function parseCall(call: string[]): ParsedCall {
  const parsed: ParsedCall = { words: [], options: new Map() }
  const rest = [...call]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, joined] = /^(--?[^=\s]+)(?:=([^]*))?$/.exec(word) ?? []
    if (!name) parsed.words.push(word)
    else {
      const value = joined ?? (/^--?\w/.test(rest[0] ?? '') ? '' : (rest.shift() ?? ''))
      parsed.options.set(name, parsed.options.has(name) ? `${parsed.options.get(name)}\n${value}` : value)
    }
  }
  return parsed
}
