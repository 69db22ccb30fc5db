import { afterOptions, has, hasOption, isOption, operandsIn } from '../options.ts'
import { argumentsOf, UNTOLD, type Word } from '../words.ts'
import { byCopy, byUsualOutput, changing } from './files.ts'
import type { Change } from './program.ts'

const READING = new Set(
  `status log show diff blame grep describe shortlog rev-parse rev-list ls-files ls-tree cat-file show-ref for-each-ref
  merge-base name-rev diff-tree diff-index diff-files check-ignore count-objects cherry version`.split(/\s+/),
)

const GLOBAL_FLAG = /^(?:--no-pager|-P|--no-optional-locks|--literal-pathspecs)$/
const STARTS_OR_SAVES = ['output', 'ext-diff', 'textconv', 'filters', 'open-files-in-pager', 'help']
const LISTING_FLAG = /^(?:-[arvl]+|-n\d*|--(?:list|all|remotes|verbose|show-current|no-color)|--(?:sort|format)=.*)$/s
const FILTER = /^--(?:contains|no-contains|merged|no-merged|points-at)(?:=|$)/
const CONFIG_FLAG = /^(?:-l|--(?:get|get-all|get-regexp|list|global|local|system|show-origin|bool|int))$/

/** With a name and no sign of listing, `git branch` and `git tag` create it. */
function onlyLists(args: string[]): boolean {
  const options = args.filter(isOption)
  if (!options.every((option) => LISTING_FLAG.test(option) || FILTER.test(option))) return false
  return (
    options.length === args.length || options.some((option) => /^(?:-l|--list)$/.test(option) || FILTER.test(option))
  )
}

function onlyGets(args: string[]): boolean {
  const operands = afterOptions(args, CONFIG_FLAG)
  if (!operands || operands.some(isOption)) return false
  const [first = '', ...rest] = operands
  const isGetting = /^(?:--get|--list|-l$)/.test(args[args.length - operands.length - 1] ?? '')
  return isGetting || first === 'get' || first === 'list' || (rest.length === 0 && first.includes('.'))
}

const RULES = new Map<string, (args: string[]) => boolean>([
  ['branch', onlyLists],
  ['tag', onlyLists],
  ['config', onlyGets],
  ['remote', (args) => args.every((arg) => arg === '-v') || args[0] === 'get-url'],
  ['stash', ([verb]) => verb === 'list' || verb === 'show'],
  ['worktree', ([verb]) => verb === 'list'],
  ['reflog', ([verb = 'show']) => verb === 'show'],
])

const startsOrSaves = (verb: string, args: string[]): boolean =>
  hasOption(args, verb === 'grep' ? 'O' : '', STARTS_OR_SAVES)

export function isReadingGit(words: string[]): boolean {
  if (words.join(' ') === '--version') return true
  const [verb = '', ...args] = afterOptions(words, GLOBAL_FLAG, /^-C$/) ?? []
  if (startsOrSaves(verb, args)) return false
  return READING.has(verb) || (RULES.get(verb)?.(args) ?? false)
}

const REWRITES_FILES =
  /^(?:checkout|restore|reset|clean|stash|switch|rm|mv|apply|am|merge|rebase|pull|revert|cherry-pick)$/

/** The subcommand, and the words after it. */
export function splitVerb(args: Word[]): [verb: string, rest: Word[]] {
  const [verb] = operandsIn(args, /^-[Cc]$/)
  return verb ? [verb.text, args.slice(args.indexOf(verb) + 1)] : ['', []]
}

function rewritesFiles(args: Word[]): boolean {
  const [verb] = splitVerb(args)
  const isNewBranch = /^(?:checkout -b|switch -c) \S+$/.test(args.map(({ text }) => text).join(' '))
  if (isNewBranch || !REWRITES_FILES.test(verb) || isReadingGit(argumentsOf(args))) return false
  return verb !== 'reset' || has(args, /^--(?:hard|merge|keep)$/)
}

export function byGit(args: Word[]): Change[] {
  const [verb, rest] = splitVerb(args)
  if (!rewritesFiles(args)) return /^(?:commit|push|grep|ls-files|clone)$/.test(verb) ? [] : byUsualOutput(rest)
  const end = rest.findIndex(({ text }) => text === '--')
  const paths = end >= 0 ? rest.slice(end + 1) : verb === 'restore' ? operandsIn(rest) : []
  const isHere = !has(args, /^-C$|^--work-tree/)
  // Git's own patterns reach further than the shell's.
  const isPlain = paths.length > 0 && !has(paths, /^:|[*?[]/) && isHere
  const how = verb === 'clean' || verb === 'rm' ? 'delete' : 'edit'
  return [
    ...changing(isPlain ? paths : [UNTOLD], how, { isDeep: true, isSearch: true }),
    ...(verb === 'mv' && isHere ? byCopy(rest, true) : []),
  ]
}

function changesOwnRecords(verb: string, rest: Word[]): boolean {
  if (verb === 'checkout') return rest[0]?.text !== '--'
  if (verb === 'restore' || verb === 'apply') return has(rest, /^(?:-W?S|--staged|--index|--cached|--3way)/)
  return verb !== 'clean' && !READING.has(verb)
}

export function gitMayDoMore(args: Word[]): boolean | string {
  const [verb, rest] = splitVerb(args)
  if (changesOwnRecords(verb, rest)) return `git's index, branches and ${rewritesFiles(args) ? 'stash' : 'other files'}`
  return startsOrSaves(
    verb,
    rest.map(({ text }) => text),
  )
}
