// Which files the git commands of a line take into the repository, or send out of it.
import { changesOf } from './effects.ts'
import { type Invocation, readCommandLine } from './line.ts'
import { has, operandsIn, valuesOf } from './options.ts'
import { splitVerb } from './programs/git.ts'
import { inlineVariables } from './variables.ts'
import { isFixed, programOf, type Word } from './words.ts'

export type Intake = {
  /** Where git runs. It is `undefined` when only the run tells. */
  folder: string | undefined
} & (
  | {
      verb: 'add'
      pathspecs: string[]
      takesUntracked: boolean
      takesIgnored: boolean
      /** The files that the line itself writes before this. */
      written: string[]
    }
  | {
      verb: 'commit'
      pathspecs: string[]
      /** It takes the edits of tracked files that are not staged, too. */
      takesEdits: boolean
    }
  | { verb: 'push'; revisions: string[] }
  /** These stand for further commands, which only the disk tells. */
  | { verb: 'alias' | 'script file' | 'package script'; name: string; args: string }
)

const EVERYTHING = [':/']
const COMMIT_VALUED =
  /^(?:-[a-zA-Z]*[mFCct]|--(?:message|file|author|date|fixup|squash|trailer|cleanup|re\w+-message))$/
const BUILT_IN =
  /^(?:|status|log|show|diff|grep|rev-\w+|ls-\w+|branch|tag|config|remote|stash|checkout|switch|restore|reset|rm|mv|fetch|pull|merge|rebase|init|clone|describe)$/

function enter(from: string | undefined, target: Word): string | undefined {
  if (!isFixed(target)) return undefined
  return target.text.startsWith('/') ? target.text : from && `${from}/${target.text}`
}

/** Git's patterns match at least what the shell's do. Any other word that only the run tells may name any file. */
function pathspecsOf(operands: Word[], args: Word[]): string[] {
  const isTold = (word: Word): boolean => isFixed(word) || (word.kind === 'pattern' && !/[{(]/.test(word.text))
  const isKnown = operands.length > 0 && operands.every(isTold) && !has(args, /^--pathspec-from-file/)
  return isKnown ? operands.map(({ text }) => text) : EVERYTHING
}

function pushedRevisions(args: Word[]): string[] {
  if (has(args, /^(?:-[dn]|--delete|--dry-run)$/)) return []
  const refspecs = operandsIn(args, /^(?:-o|--push-option|--repo)$/).slice(1)
  const named = refspecs.map((word) => (isFixed(word) ? word.text.replace(/^\+|:.*$/g, '') : 'HEAD'))
  const groups = [
    ...(has(args, /^--(?:all|mirror)$/) ? ['--branches'] : []),
    ...(has(args, /^--(?:tags|mirror)$/) ? ['--tags'] : []),
  ]
  return [...groups, ...(refspecs.length > 0 ? named.filter((name) => /^[^-]/.test(name)) : ['HEAD'])]
}

function byGit(allArgs: Word[], from: string | undefined, written: string[]): Intake | undefined {
  const [verb, args] = splitVerb(allArgs)
  const folder = valuesOf(allArgs.slice(0, allArgs.length - args.length), /^-C$/).reduce(enter, from)
  if (/^(?:add|stage|update-index)$/.test(verb)) {
    if (has(args, /^(?:-[a-zA-Z]*n[a-zA-Z]*|--dry-run)$/)) return undefined
    if (verb === 'update-index' && !has(args, /^--add$/)) return undefined
    const takesUntracked = !has(args, /^(?:-[a-zA-Z]*u[a-zA-Z]*|--update)$/)
    const takesIgnored = has(args, /^(?:-[a-zA-Z]*f[a-zA-Z]*|--force|--add)$/)
    return {
      verb: 'add',
      folder,
      pathspecs: pathspecsOf(operandsIn(args), args),
      takesUntracked,
      takesIgnored,
      written,
    }
  }
  if (verb === 'commit') {
    const operands = has(args, /^(?:-[a-z]*i[a-z]*|--include)$/) ? [] : operandsIn(args, COMMIT_VALUED)
    const takesEdits = operands.length > 0 || has(args, /^(?:-[a-z]*[ai][a-z]*|--all|--include)$/)
    return has(args, /^--dry-run$/) ? undefined : { verb, folder, pathspecs: pathspecsOf(operands, args), takesEdits }
  }
  if (verb === 'push') return { verb, folder, revisions: pushedRevisions(args) }
  return BUILT_IN.test(verb)
    ? undefined
    : { verb: 'alias', folder, name: verb, args: args.map(({ source }) => source).join(' ') }
}

function byOtherProgram(words: Word[], folder: string | undefined): Intake | undefined {
  const [first, second] = operandsIn(words.slice(1))
  const program = programOf(words)
  if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) {
    const name = first?.text === 'run' ? second : first
    return name && { verb: 'package script', folder, name: name.text, args: '' }
  }
  const file = /^(?:bash|sh|zsh|source|\.)$/.test(program) ? first : words[0]?.text.includes('/') ? words[0] : undefined
  return file && isFixed(file) ? { verb: 'script file', folder, name: file.text, args: '' } : undefined
}

function filesWrittenBy({ words, redirections, folders: [folder] }: Invocation<string | undefined>): string[] {
  return [...redirections, ...changesOf(words)].flatMap(({ how, word }) =>
    /^(?:replace|append|create)$/.test(how) ? (enter(folder, word) ?? []) : [],
  )
}

/** `start` is the absolute path of the folder where the line begins. */
export function intakesOf(source: string, start: string): Intake[] {
  const { invocations } = readCommandLine<string | undefined>(inlineVariables(source), {
    start,
    enter,
    exists: () => true,
  })
  return invocations.flatMap(({ words, folders, isWrapper }, index) =>
    folders.flatMap((folder) => {
      // A program that only the run names, as in "$GIT" add, may be git.
      const isGit = programOf(words) === 'git' || (words[0]?.kind === 'unknown' && /git/i.test(words[0].text))
      if (!isGit) return (isWrapper ? undefined : byOtherProgram(words, folder)) ?? []
      return byGit(words.slice(1), folder, invocations.slice(0, index).flatMap(filesWrittenBy)) ?? []
    }),
  )
}
