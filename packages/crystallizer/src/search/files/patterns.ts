import type { Invocation } from './commands.ts'
import type { Pattern } from '../terms/text-guards.ts'

const SCRIPT =
  /(?:^|[;\n{,])\s*\/((?:\\.|[^/\\])+)\/|(?<![a-z])s([/|#,:@!])((?:\\.|(?!\2)[^\\])+)\2(?:\\.|(?!\2)[^\\])*\2(\w*)/g

const fromBasic = (regex: string): string =>
  regex.replace(/\\?[(){}+?|]|\\./g, (part) =>
    /[(){}+?|]$/.test(part) ? (part.length === 1 ? `\\${part}` : part.slice(1)) : part,
  )

/** The patterns by which a command picks the lines to change, or to leave out. */
export function patternsOf({ program, words }: Invocation): Pattern[] {
  const has = (option: RegExp): boolean => words.some((word) => option.test(word))
  const isExtended = /^(?:perl|g?awk)$/.test(program) || has(/^-[a-z]*[ErP]/)
  const toPattern = (regex: string, isGlobal = false): Pattern => ({
    regex: isExtended ? regex : fromBasic(regex),
    isGlobal,
  })
  const texts = words.filter((word) => !word.startsWith('-'))
  if (program === 'grep') return has(/^-[a-zA-Z]*v/) ? texts.slice(0, 1).map((text) => toPattern(text)) : []
  if (!/^(?:g?sed|perl|g?awk)$/.test(program)) return []
  return texts
    .slice(0, -1)
    .flatMap((script) => [...script.replace(/^!/, '').matchAll(SCRIPT)])
    .map(([, address, , from = '', flags]) => toPattern(address ?? from, flags?.includes('g')))
}
