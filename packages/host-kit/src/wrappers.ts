// Programs that start another, such as `sudo`, `timeout` and `sh -c`.

export interface Word {
  /** Without its quotes. */
  text: string
  /** A `pattern` has unquoted globs or braces; only the run tells what is `unknown`. */
  kind: 'literal' | 'pattern' | 'unknown'
}

/** A program with its arguments, a script, or something that only the run tells. */
type Started = Word[] | { script: string } | 'unknown'

const SHELL = /^(?:ba|da|z|k|a)?sh$/
const FROM_INPUT: Word = { text: '', kind: 'unknown' }

/** For each program that starts another: its options that take a value, and how many operands come first. */
const WRAPPERS = new Map<string, [valued: RegExp, operands?: number]>([
  ['env', [/^(?:-[uC]|--unset|--chdir)$/]],
  ['sudo', [/^(?:-[ugCDhpRrTtU]|--user|--group)$/]],
  ['doas', [/^-[uC]$/]],
  ['exec', [/^-a$/]],
  ['nice', [/^(?:-n|--adjustment)$/]],
  ['ionice', [/^-[cn]$/]],
  ['stdbuf', [/^-[ioe]$/]],
  ['time', [/^-[fo]$/]],
  ['timeout', [/^(?:-[ks]|--signal|--kill-after)$/, 1]],
  ['flock', [/^-[wE]$/, 1]],
  ['xargs', [/^(?:-[adEILnPs]|--max-args|--max-procs|--delimiter)$/]],
  ...['command', 'builtin', 'nohup', 'setsid', 'busybox', 'npx'].map((name): [string, [RegExp]] => [name, [/^$/]]),
])

const scriptOf = (words: Word[]): Started[] => [
  { script: words.map(({ text }) => text).join(' ') },
  ...(words.some(({ kind }) => kind === 'unknown') ? (['unknown'] as const) : []),
]

function byShell(args: Word[], input: string | undefined): Started[] {
  const operand = args.find(({ text }, at) => !/^[-+]/.test(text) && !/^[-+]\w*[oO]$/.test(args[at - 1]?.text ?? ''))
  if (args.some(({ text }) => /^-[a-zA-Z]*c/.test(text))) return operand ? scriptOf([operand]) : ['unknown']
  const readsInput = !operand || args.some(({ text }) => text === '-s')
  if (!readsInput || args.some(({ text }) => text === '--version')) return []
  return [input === undefined ? 'unknown' : { script: input }]
}

function byFind(args: Word[]): Started[] {
  return args.flatMap(({ text }, at) => {
    if (!/^-(?:exec|ok)(?:dir)?$/.test(text)) return []
    const end = args.findIndex((word, index) => index > at && /^[;+]$/.test(word.text))
    return [args.slice(at + 1, end < 0 ? undefined : end).map((word) => (word.text.includes('{}') ? FROM_INPUT : word))]
  })
}

/** What this program would start. `input` is its here-document. */
export function startedBy(program: string, args: Word[], input: string | undefined): Started[] {
  if (SHELL.test(program)) return byShell(args, input)
  if (program === 'find') return byFind(args)
  if (program === 'eval') return scriptOf(args)
  if (program === 'trap') return scriptOf(args.slice(0, 1))
  const [valued, operands = 0] = WRAPPERS.get(program) ?? []
  if (!valued || (program === 'command' && /^-[vV]$/.test(args[0]?.text ?? ''))) return []
  if (program === 'env' && /^(?:-S|--split-string)$/.test(args[0]?.text ?? '')) return scriptOf(args.slice(1))
  const start = args.findIndex(({ text }, at) => !/^-|^\w+=/.test(text) && !valued.test(args[at - 1]?.text ?? '\n'))
  const words = start < 0 ? [] : args.slice(start + operands)
  return [program === 'xargs' && words.length > 0 ? [...words, FROM_INPUT] : words]
}
