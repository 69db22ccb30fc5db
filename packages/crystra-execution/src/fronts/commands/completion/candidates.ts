// Works out what may be typed next from the verbs' own declarations, so a new verb or flag completes by itself.
import type { Front } from '../front.ts'
import type { Verb } from '../verb.ts'
import { loadVerbs } from '../verbs.ts'
import { type Call, type Candidate, valuesFor } from './values.ts'

interface Flag {
  names: string[]
  /** What its declaration calls its value, such as `step`. */
  placeholder: string | undefined
  about: string
}

const nameOf = ({ usage }: Verb): string[] => usage.split(' ').filter((word) => /^\w/.test(word))
const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(/[<[](.+?)(?:\.\.\.)?[>\]]/g)].map(([, name = '']) => name)

function flagsOf({ flags }: Verb): Flag[] {
  return Object.entries({ ...flags, '--json': 'print one JSON document', '--help': 'show the help' }).map(
    ([flag, about]) => ({
      names: flag.split(/,? /).filter((word) => word.startsWith('-')),
      placeholder: placeholdersIn(flag)[0],
      about,
    }),
  )
}

/** `words` are those after the program's name. The last is the one being typed. */
export async function candidatesFor(front: Front, words: string[]): Promise<Candidate[]> {
  const [before, typed = ''] = [words.slice(0, -1), words.at(-1)]
  const verbs = await loadVerbs(before[0])
  const verb = verbs.find((each) => nameOf(each).every((word, index) => before[index] === word))
  const candidates = verb ? afterVerb(front, verb, before.slice(nameOf(verb).length), typed) : verbsAfter(verbs, before)
  const fitting = candidates.filter(({ value }) => value.startsWith(typed))
  return [...new Map(fitting.map((candidate) => [candidate.value, candidate])).values()]
}

function verbsAfter(verbs: Verb[], before: string[]): Candidate[] {
  return verbs.flatMap((verb) => {
    const name = nameOf(verb)
    const value = before.every((word, index) => name[index] === word) ? name[before.length] : undefined
    return value ? { value, about: value === name.at(-1) ? verb.summary : undefined } : []
  })
}

function afterVerb(front: Front, verb: Verb, before: string[], typed: string): Candidate[] {
  const flags = flagsOf(verb)
  const flagNamed = (word: string): Flag | undefined => flags.find(({ names }) => names.includes(word))
  const positional: string[] = []
  let awaiting: Flag | undefined
  let takesFlags = true
  for (const word of before) {
    if (awaiting) awaiting = undefined
    else if (!takesFlags || !word.startsWith('-')) positional.push(word)
    else if (word === '--') takesFlags = false
    else if (flagNamed(word)?.placeholder) awaiting = flagNamed(word)
  }
  const call: Call = { front, verb: nameOf(verb).join(' '), positional, typed }
  const valuesOf = ({ names, placeholder = '' }: Flag, start: string): Candidate[] =>
    valuesFor(placeholder === 'name' ? (names.at(-1)?.slice(2) ?? '') : placeholder, { ...call, typed: start })
  if (awaiting) return valuesOf(awaiting, typed)
  if (!takesFlags || !typed.startsWith('-')) {
    const placeholders = placeholdersIn(verb.usage)
    const placeholder = placeholders[positional.length] ?? (verb.usage.includes('...') ? placeholders.at(-1) : '')
    return valuesFor(placeholder ?? '', call)
  }
  const [, name = '', start = ''] = /^(--[^=]+)=(.*)$/s.exec(typed) ?? []
  const joined = flagNamed(name)
  if (joined) return valuesOf(joined, start).map(({ value, about }) => ({ value: `${name}=${value}`, about }))
  return flags.flatMap(({ names, about }) => names.map((value) => ({ value, about })))
}
