import { afterOptions, hasOption, isOption } from './arguments.ts'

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

export function isReadingGit(words: string[]): boolean {
  if (words.join(' ') === '--version') return true
  const [verb = '', ...args] = afterOptions(words, GLOBAL_FLAG, /^-C$/) ?? []
  if (hasOption(args, verb === 'grep' ? 'O' : '', STARTS_OR_SAVES)) return false
  return READING.has(verb) || (RULES.get(verb)?.(args) ?? false)
}
