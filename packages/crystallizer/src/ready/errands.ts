// Which ready-made workflow a turn did the work of. Its effect tells, however it was worded or done.
import { readCommandLine } from '@crystra/shell/line'
import { splitVerb } from '@crystra/shell/programs/git'
import { programOf } from '@crystra/shell/words'
import type { Effect, Snapshots } from '@crystra/snapshots'
import { mentions } from '@crystra/workflow/language/expression/words'
import { isObject } from '@crystra/host-kit/json'
import { outcomeOf } from '../evidence/outcome.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import type { ReadyName } from './catalog.ts'

export interface Errand {
  name: ReadyName
  /** The subject of the commit that it made. */
  subject?: string
  /** What belongs to this turn alone: the subject, the files, and the branches that it made or deleted. */
  values: string[]
}

/** What a turn did with git, having edited no file. */
interface GitWork {
  subjects: string[]
  paths: string[]
  created: string[]
  deleted: string[]
  hasPushed: boolean
  hasSynced: boolean
}

const MAIN = /(?:^|\/)(?:main|master|trunk)$/
const CHECK =
  /^(?:(?:npm|pnpm|yarn|bun|make|just|cargo|go)(?: run)? (?:test|lint|check|type-?check|vet|clippy)|(?:uv run |poetry run )?(?:pytest|ruff|mypy))\b/
const GIT_LOOKS =
  /^(?:status|log|diff|show|remote|config|fetch|add|rev-\S+|ls-\S+|merge-base|for-each-ref|grep|reflog)$/

/** The programs that the turn started, each with its arguments. Git's own options are left out. */
function commandsOf({ calls }: Turn): string[][] {
  const folders = { start: '.', enter: (): string => '.', exists: (): boolean => true }
  return calls
    .flatMap(({ tool, args, failed }) => (tool === 'bash' && !failed && isObject(args) ? String(args.command) : []))
    .flatMap((line) => readCommandLine(line, folders).invocations)
    .map(({ words }) => {
      const program = programOf(words)
      const [verb, rest] = program === 'git' ? splitVerb(words.slice(1)) : [[], words.slice(1)]
      return [program, verb, ...rest.map(({ text }) => text)].flat()
    })
}

/** Nothing when the turn did more than any ready-made workflow does. */
async function workInEffect(effect: Effect, snapshots: Snapshots): Promise<GitWork | undefined> {
  const { files, refs, head } = await outcomeOf(snapshots, effect)
  const [was, is] = [effect.before.repository, effect.after.repository]
  const branch = is?.head ?? ''
  const shortName = (ref: string): string => ref.replace('refs/heads/', '')
  const deleted = [...refs].flatMap(([ref, { commit }]) => (!commit && ref.startsWith('refs/heads/') ? ref : []))
  const pushed = [...refs.keys()].filter((ref) => ref.endsWith(` ${branch}`))
  const others = [...refs].filter(([ref, { commit }]) => commit && ref !== branch && !pushed.includes(ref))
  const isNewBranch = head !== undefined && !was?.refs[branch]
  if (others.length > 0 || (head && !isNewBranch)) return undefined

  const mains = Object.entries(is?.refs ?? {}).flatMap(([ref, id]) =>
    ref.startsWith('refs/remotes/') && MAIN.test(ref) ? id : [],
  )
  const [from, to] = [was?.refs[was.head], is?.refs[branch]]
  const made = Object.values(effect.commits)
  const isOneCommit = made.length === 1 && made[0]?.parents.join() === (from ?? '') && files.size === 0
  const hasSynced =
    from !== to &&
    !isOneCommit &&
    [to, ...made.flatMap(({ parents }) => parents)].some((id) => mains.includes(id ?? ''))
  if (!isOneCommit && !hasSynced && (files.size > 0 || from !== to)) return undefined
  return {
    subjects: isOneCommit ? made.map(({ message }) => message.split('\n')[0] ?? '') : [],
    paths: isOneCommit ? made.flatMap(({ paths }) => paths) : [],
    created: isNewBranch ? [shortName(branch)] : [],
    deleted: deleted.map(shortName),
    hasPushed: pushed.length > 0,
    hasSynced,
  }
}

/** A turn from before Crystra was installed has no snapshot, so its commands have to tell. */
function workInCommands({ calls }: Turn, commands: string[][]): GitWork | undefined {
  if (calls.some(({ tool, effect }) => effect === 'write' && tool !== 'bash')) return undefined
  const work: GitWork = { subjects: [], paths: [], created: [], deleted: [], hasPushed: false, hasSynced: false }
  for (const [program, verb = '', ...args] of commands) {
    const after = (option: RegExp): string[] => args.filter((_arg, at) => option.test(args[at - 1] ?? ''))
    const operands = args.filter((arg) => !arg.startsWith('-'))
    if (program !== 'git') {
      if (
        !/^(?:|cd|cat|ls|head|tail|grep|echo|wc|gh)$/.test(program ?? '') &&
        !CHECK.test(`${program} ${verb} ${args[0]}`)
      )
        return undefined
    } else if (verb === 'add') work.paths.push(...operands.filter((path) => path !== '.'))
    else if (verb === 'commit' && !args.includes('--amend'))
      work.subjects.push(after(/^(?:-[a-z]*m|--message)$/)[0] ?? '')
    else if (verb === 'push' && !args.some((arg) => /^(?:-[fd]$|--force|--tags|--delete)/.test(arg)))
      work.hasPushed = true
    else if (/^(?:rebase|merge|pull)$/.test(verb) && operands.some((arg) => MAIN.test(arg))) work.hasSynced = true
    else if (/^(?:checkout|switch)$/.test(verb) && after(/^-[bc]$/).length > 0) work.created.push(...after(/^-[bc]$/))
    else if (verb === 'branch') work.deleted.push(...(args.includes('-d') ? operands : []))
    else if (!GIT_LOOKS.test(verb)) return undefined
  }
  return work
}

function nameOf(work: GitWork, commands: string[][], request: string): ReadyName | undefined {
  const lines = commands.map((words) => words.join(' '))
  const checks = new Set(lines.flatMap((line) => CHECK.exec(line)?.[0] ?? []))
  const deeds = [
    ...work.created.map(() => 'branch'),
    ...work.subjects.map(() => 'commit'),
    work.hasSynced && 'sync',
    work.hasPushed && 'push',
    work.deleted.length > 0 && 'delete',
    lines.some((line) => line.startsWith('gh pr create')) && 'pr',
  ]
  const byDeeds: Record<string, ReadyName | undefined> = {
    commit: 'commit',
    push: 'push',
    'commit push': 'commit-and-push',
    'branch commit': 'commit-on-branch',
    pr: 'pull-request',
    'push pr': 'pull-request',
    sync: 'sync-main',
    delete: 'delete-merged-branches',
    // Someone who asks for the tests alone does not want the other checks too.
    '': checks.size > 1 || (checks.size > 0 && /\bchecks\b|检查/i.test(request)) ? 'check' : undefined,
  }
  return byDeeds[deeds.filter(Boolean).join(' ')]
}

/** Nothing for a turn whose request gave the message or the branch: a workflow with an input does that better. */
export async function errandOf(turn: Turn, snapshots: Snapshots): Promise<Errand | undefined> {
  if (turn.isImported) return undefined
  const commands = commandsOf(turn)
  const effect = await snapshots.find(turn.id)
  const work = effect ? await workInEffect(effect, snapshots) : workInCommands(turn, commands)
  const name = work && nameOf(work, commands, turn.request)
  if (!work || !name) return undefined
  const [subject] = work.subjects
  const given = [subject?.replace(/^\w+(?:\(.*?\))?!?: /, '') ?? '', ...work.created, ...work.deleted].filter(Boolean)
  return given.some((value) => mentions(turn.request, value))
    ? undefined
    : { name, subject, values: [...given, ...work.paths] }
}
