// The ways in which a program whose changes are known can write other files, or run other programs.
import type { Word } from '../sandbox/shell.ts'

const OPTIONS = new Map([
  ['awk', /^-(?![Fv]|-$)/],
  ['find', /^-(?:fprint|fls)/],
  ['git', /^(?:--output(?:=|$)|--ext-diff|--open-files|-O)/],
  ['mapfile', /^-[a-z]*C/],
  ['rg', /^--(?:pre|hostname-bin)(?:=|$)/],
  ['sed', /^(?:-[nErsuz]*f|--file)/],
  ['sort', /^--compress/],
  ['time', /^(?:-[apqv]*o|--output)/],
])
const CODE = new Map([
  ['awk', /\bprintf?\b.*[>|]|\bsystem\b|\|&?\s*getline|@(?:include|load)/s],
  ['perl', /\b(?:open|sysopen|unlink|rename|system|exec|qx|truncate)\b|`|^-M/],
])
/** A substitution without its flags, or an address. */
const SED_TEXT = /s([^\w\s\\])(?:(?:\\.|(?!\1)[^\\])*\1){2}|\/(?:\\.|[^\\/])*\//gs

function sedScripts(args: Word[]): Word[] {
  const named = args.flatMap((word, at) => {
    const [, text] = /^(?:-[nErsuz]*e|--expression=?)(.*)$/s.exec(word.text) ?? []
    return text === undefined ? [] : text ? { ...word, text } : (args[at + 1] ?? [])
  })
  return named.length > 0 ? named : args.filter(({ text }) => !text.startsWith('-')).slice(0, 1)
}

export function mayEscape(program: string, [name, ...args]: Word[]): boolean {
  // A project's own ./test is not the system's.
  if (name?.text.includes('/') && !/^(?:\/usr(?:\/local)?)?\/bin\/[^/]+$/.test(name.text)) return true
  if (args.some(({ text }) => OPTIONS.get(program)?.test(text) || CODE.get(program)?.test(text))) return true
  if (program === 'awk') return args.some(({ kind }) => kind === 'unknown')
  if (program !== 'sed') return false
  return sedScripts(args).some(({ text, kind }) => kind === 'unknown' || /[wWe]/.test(text.replaceAll(SED_TEXT, '')))
}
