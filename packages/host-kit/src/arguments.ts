import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { messageOf, UsageError } from './errors.ts'
import { splitWords } from './split-words.ts'

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>

/** The options and the other words of a typed line. */
export function parseLine<const Options extends ParseArgsOptionsConfig>(
  line: string,
  options: Options,
  mostWords = Infinity,
): Parsed<Options> {
  const args = splitWords(line)
  if (!args) throw new UsageError('A quote is never closed.')
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true })
    if (parsed.positionals.length > mostWords)
      throw new Error(`"${parsed.positionals[mostWords]}" is one word too many. Quote a text that has spaces.`)
    return parsed
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/\. To specify a positional.*/s, '.'))
  }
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
