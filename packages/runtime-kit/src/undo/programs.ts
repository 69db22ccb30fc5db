// Which paths a program changes, as its arguments tell. Naming too many is safe: only what differs is recorded.
import { basename } from 'node:path'
import type { Word } from '../sandbox/shell.ts'

export interface Operand {
  word: Word
  /** With all that is inside it. */
  isDeep?: boolean
  isDeletion?: boolean
  /** The program looks for its files below this folder, and leaves `.git` alone. */
  isSearch?: boolean
  /** When it is a folder, only these names in it. */
  names?: Word[]
}

export const ANYWHERE: Word = { text: '', kind: 'unknown' }
const HERE: Word = { text: '.', kind: 'literal' }

/** They write no file but through a redirection, or through a command that is read in its own right. See also escapes.ts. */
const HARMLESS = new Set(
  `: [ awk basename builtin cat cd cmp command cut date declare diff dirname du echo env eval exit export false grep head
  jq local ls mapfile nice nohup popd printf pushd pwd read readlink realpath rg seq set shopt sleep stat tail test time
  timeout tr true wc which xargs`.split(/\s+/),
)
const GIT_READS = /^(?:status|diff|log|show|ls-files|rev-parse|grep|blame)$/
const GIT_REWRITES =
  /^(?:checkout|restore|reset|clean|stash|switch|rm|mv|apply|am|merge|rebase|pull|revert|cherry-pick)$/

const has = (args: Word[], option: RegExp): boolean => args.some(({ text }) => option.test(text))

function operandsIn(args: Word[], valued = /^$/): Word[] {
  const end = args.findIndex(({ text }) => text === '--')
  return args.filter(({ text }, at) =>
    end >= 0 && at >= end ? at > end : !text.startsWith('-') && !valued.test(args[at - 1]?.text ?? '-'),
  )
}

function byCopy(args: Word[], isMove: boolean): Operand[] {
  if (has(args, /^(?:-[a-zA-Z]*[tb]|--target-directory|--backup|--parents)/)) return [{ word: ANYWHERE }]
  const sources = operandsIn(args)
  const word = sources.pop()
  if (!word) return []
  const isWhole = has(args, /^-[a-zA-Z]*T|^--no-target/) || sources.some(({ kind }) => kind === 'unknown')
  const names = isWhole ? undefined : sources.map(({ text, kind }) => ({ text: basename(text), kind }))
  return [{ word, isDeep: true, names }, ...(isMove ? sources.map((each) => ({ word: each, isDeep: true })) : [])]
}

function byEditor(args: Word[]): Operand[] {
  const suffix = args
    .map(({ text }) => /^(?:-[nErpsuzl0]*i|--in-place=?)(.*)$/.exec(text)?.[1])
    .find((s) => s !== undefined)
  if (suffix === undefined) return []
  const script = /^(?:-[nErpl]*[ef]|--expression|--file)$/
  const files = operandsIn(args, script).slice(has(args, script) || has(args, /^--(?:expression|file)=/) ? 0 : 1)
  return files.flatMap((word) => [{ word }, { word: { ...word, text: word.text + suffix } }])
}

function byFind(args: Word[]): Operand[] {
  if (!has(args, /^-delete$/)) return []
  const roots = args.slice(
    0,
    args.findIndex(({ text }) => /^[-(!]/.test(text)),
  )
  return (roots.length > 0 ? roots : [HERE]).map((word) => ({ word, isDeep: true, isDeletion: true, isSearch: true }))
}

function byGit(args: Word[]): Operand[] | undefined {
  const [verb, ...rest] = operandsIn(args, /^-[Cc]$/)
  if (GIT_READS.test(verb?.text ?? '')) return []
  if (!verb || !GIT_REWRITES.test(verb.text)) return undefined
  const isNewBranch = /^(?:checkout -b|switch -c) \S+$/.test(args.map(({ text }) => text).join(' '))
  if (isNewBranch) return undefined
  if (verb.text === 'reset' && !has(args, /^--(?:hard|merge|keep)$/)) return undefined
  const end = args.findIndex(({ text }) => text === '--')
  const paths = end >= 0 ? args.slice(end + 1) : verb.text === 'restore' ? rest : []
  // Git's own patterns reach further than the shell's.
  const isPlain = paths.length > 0 && !has(paths, /^:|[*?[]/) && !has(args, /^-C$|^--work-tree/)
  const isDeletion = verb.text === 'clean' || verb.text === 'rm'
  return (isPlain ? paths : [ANYWHERE]).map((word) => ({ word, isDeep: true, isSearch: true, isDeletion }))
}

/** Whether git also changes its own records, which no snapshot holds. */
export function changesGitItself(args: Word[]): boolean {
  const verb = operandsIn(args, /^-[Cc]$/)[0]?.text ?? ''
  if (verb === 'checkout') return args[args.findIndex(({ text }) => text === verb) + 1]?.text !== '--'
  if (verb === 'restore' || verb === 'apply') return has(args, /^(?:-W?S|--staged|--index|--cached|--3way)/)
  return verb !== 'clean' && !GIT_READS.test(verb)
}

/** Nothing for a program whose changes are not known. */
export function changedBy(program: string, args: Word[]): Operand[] | undefined {
  const each = (how: Omit<Operand, 'word'>, valued?: RegExp): Operand[] =>
    operandsIn(args, valued).map((word) => ({ word, ...how }))
  switch (program) {
    case 'rm':
    case 'rmdir':
    case 'unlink':
    case 'shred':
      return each({ isDeep: has(args, /^-[a-zA-Z]*[rR]|^--recursive/), isDeletion: true })
    case 'cp':
    case 'ln':
    case 'mv':
      return byCopy(args, program === 'mv')
    case 'tee':
    case 'touch':
    case 'mkdir':
      return each({})
    case 'truncate':
      return each({}, /^-[sr]$/)
    case 'chmod':
      return each({ isDeep: has(args, /^-[a-z]*R|^--recursive/) })
    case 'dd':
      return args.flatMap(({ text, kind }) => (text.startsWith('of=') ? { word: { text: text.slice(3), kind } } : []))
    case 'sort':
      return has(args, /^-[a-zA-Z]*o|^--output/) ? [{ word: ANYWHERE }] : []
    case 'sed':
      return byEditor(args)
    case 'perl':
      return has(args, /^-[npl0]*i/) ? byEditor(args) : undefined
    case 'patch':
      return [{ word: ANYWHERE }]
    case 'find':
      return byFind(args)
    case 'git':
      return byGit(args)
    default:
      return HARMLESS.has(program) || (/^(?:ba)?sh$/.test(program) && has(args, /^-[a-z]*c$/)) ? [] : undefined
  }
}
