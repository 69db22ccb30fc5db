import { basename } from 'node:path'
import { isOption } from '@crystra/shell/options'
import { programOf, type Word } from '@crystra/shell/words'
import { type LocalCommandLine, textOf } from './shell.ts'
import { type Action, deciding, type Objection } from './verdict.ts'

export interface CommandRule {
  prefix: string
  action: Action
}

/** rm's spellings, since `rm -rf` is the rule that most people write. */
const SAME_AS: Record<string, string> = { '--recursive': '-r', '-R': '-r', '--force': '-f' }

function optionsIn(texts: string[]): string[] {
  return texts
    .filter(isOption)
    .flatMap((text) =>
      text.startsWith('--') ? text.split('=', 1) : Array.from(text.slice(1), (letter) => `-${letter}`),
    )
    .map((option) => SAME_AS[option] ?? option)
}

/** An operand that follows an option may be that option's value, as in `git -C dir push`. */
function hasOperands(wanted: string[], args: Word[]): 'yes' | 'maybe' | 'no' {
  const left = [...wanted]
  for (const [at, { text, kind }] of args.entries()) {
    if (left.length === 0 || isOption(text)) continue
    if (text === left[0]) left.shift()
    else if (isOption(args[at - 1]?.text ?? '')) continue
    else return kind === 'literal' ? 'no' : 'maybe'
  }
  return left.length === 0 ? 'yes' : 'no'
}

/** A rule that restricts matches however the options are ordered or joined. One that allows matches only as written. */
function match({ prefix, action }: CommandRule, words: Word[]): 'yes' | 'maybe' | 'no' {
  const [program = '', ...wanted] = prefix.split(/\s+/)
  if (basename(program) !== programOf(words)) return 'no'
  const args = words.slice(1).map((word) => ({ ...word, text: textOf(word) }))
  if (action === 'allow') return wanted.every((text, at) => args[at]?.text === text) ? 'yes' : 'no'
  const options = optionsIn(args.map(({ text }) => text))
  if (!optionsIn(wanted).every((option) => options.includes(option))) return 'no'
  return hasOperands(
    wanted.filter((text) => !isOption(text)),
    args,
  )
}

export function judgeCommands(rules: CommandRule[], line: LocalCommandLine): Objection[] {
  if (rules.every(({ action }) => action === 'allow')) return []
  const objections = line.invocations.flatMap(({ words }): Objection[] => {
    const rule = deciding(
      rules.flatMap((each) => {
        const answer = match(each, words)
        return answer === 'no' ? [] : { text: each.prefix, action: answer === 'maybe' ? 'ask' : each.action }
      }),
      ({ text }) => text.length,
    )
    return rule && rule.action !== 'allow' ? [{ action: rule.action, reason: `the command rule "${rule.text}"` }] : []
  })
  return line.isOpaque
    ? [...objections, { action: 'ask', reason: 'the command rules, since its text does not tell all that it runs' }]
    : objections
}
