// A command often writes JSON by hand, with echo, printf or a here-document. A quote in a value would break it.
import { startsAsJson } from '@crystra/shell/languages'
import type { CommandNode } from '@crystra/shell/syntax'
import { programOf, wordsOf } from '@crystra/shell/words'
import { inputText, textOf } from './evaluators.ts'

/** A part of a command that becomes JSON. */
interface JsonPart {
  text: string
  /** The JSON that is printed before it. */
  lead: string
}

/** Each `%s` of the format takes one argument, and the format starts again when it runs out. */
function byPrintf([format = '', ...values]: string[]): JsonPart[] {
  if (!startsAsJson(format)) return []
  const conversions = [...format.matchAll(/%%|%[^a-zA-Z%]*[a-zA-Z]/g)].filter(([text]) => text !== '%%')
  const filled = values.flatMap((text, index) => {
    const conversion = conversions[index % conversions.length]
    return conversion?.[0] === '%s' ? { text, lead: format.slice(0, conversion.index) } : []
  })
  return [{ text: format, lead: '' }, ...filled]
}

export function jsonPartsOf(command: CommandNode): JsonPart[] {
  const words = wordsOf(command)
  const args = words.slice(1).map(({ text }) => text)
  if (programOf(words) === 'printf' && args[0]?.includes('"')) return byPrintf(args)
  const printed = /^(?:echo|printf)$/.test(programOf(words)) ? args : inputText(command).map(textOf)
  return printed.filter(startsAsJson).map((text) => ({ text, lead: '' }))
}
