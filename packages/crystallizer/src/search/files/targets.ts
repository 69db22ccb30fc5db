import type { Invocation, Operand } from './commands.ts'

/** A file that a command replaces if it is there. */
export interface Target {
  file: Operand
  /** With this, `file` is a folder, and the target has this one's name inside it. */
  named?: Operand
}

const COPIES = /^(?:mv|cp|install|ln|rsync|scp)$/
/** For each program, the option that its output file follows. */
const OUTPUT_OPTIONS: Record<string, RegExp> = {
  curl: /^-[a-zA-Z]*o$/,
  wget: /^-[a-z]*O$|^--output-document$/,
  pg_dump: /^-f$|^--file$/,
  mysqldump: /^-r$|^--result-file$/,
  openssl: /^-(?:key)?out$/,
  'ssh-keygen': /^-f$/,
}
const OUTPUT = /^(?:-o|--out(?:put)?(?:-?file)?)$/
/** These mean something else by `-o`. */
const NO_OUTPUT = /^(?:[ef]?grep|rg|find|ssh|set|ps|ls|test|\[|kubectl|helm|az|mount|unzip|xargs|commit|push)$/
const OUTPUT_IS_LAST = /^(?:convert|magick|ffmpeg)$/

function copiesOf({ words, operands }: Invocation): Target[] {
  if (words.some((word) => /^-[a-zA-Z]*n|^--no-clobber$/.test(word))) return []
  const at = words.findIndex((word) => word === '-t' || word === '--target-directory')
  const files = operands.filter((_, index) => !words[index]?.startsWith('-') && words[index - 1] !== '-m')
  const file = at < 0 ? files.at(-1) : operands[at + 1]
  const sources = files.filter((other) => other !== file)
  if (!file || sources.length === 0) return []
  const inside = sources.map((named) => ({ file, named }))
  if (at >= 0 || sources.length > 1 || /\/$|(?:^|\/)\.\.?$/.test(file.path)) return inside
  // Only the disk knows whether a name with no extension is a folder.
  return /[^/]\.[a-z]\w*$/i.test(file.path) ? [{ file }] : [{ file }, ...inside]
}

function outputsOf({ program, words, operands }: Invocation): Operand[] {
  const plain = operands.filter((_, index) => !words[index]?.startsWith('-'))
  if (program === 'tee') return words.some((word) => /^-\w*a|^--append$/.test(word)) ? [] : plain
  if (program === 'zip') return plain.slice(0, 1)
  if (OUTPUT_IS_LAST.test(program)) return plain.slice(-1)
  if (program === 'tar' && !words.some((word, at) => (at === 0 ? /^-?[a-z]*c/i : /^-[a-z]*c|^--create$/).test(word)))
    return []
  const own = { ...OUTPUT_OPTIONS, tar: /^--file$|^-[a-zA-Z]*f$/, dd: /^of$/ }[program]
  const isOption = (word: string): boolean => own?.test(word) || (OUTPUT.test(word) && !NO_OUTPUT.test(program))
  return operands.flatMap((operand, at) => {
    const [joined, option = ''] = /^([\w-]+)=/.exec(words[at] ?? '') ?? []
    if (joined && isOption(option))
      return { ...operand, path: operand.path.replace(joined, ''), source: operand.source.replace(joined, '') }
    const isOldTar = program === 'tar' && at === 1 && /^[a-z]*f[a-z]*$/i.test(words[0] ?? '')
    return isOldTar || isOption(words[at - 1] ?? '') ? operand : []
  })
}

export function targetsOf(invocation: Invocation): Target[] {
  const isCopy = COPIES.test(invocation.program)
  const files = [...invocation.outputs, ...(isCopy ? [] : outputsOf(invocation))]
  return [...files.map((file) => ({ file })), ...(isCopy ? copiesOf(invocation) : [])].filter(
    ({ file }) => !/^\/dev\/|^-$/.test(file.path),
  )
}
