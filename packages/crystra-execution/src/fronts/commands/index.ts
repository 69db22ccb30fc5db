import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { Command, CommanderError, Option } from 'commander'
import packageJson from '../../../package.json' with { type: 'json' }
import type { Front } from './front.ts'
import { EXIT, type Options, type Result, type Verb } from './verb.ts'
import { loadVerbs } from './verbs.ts'

const EPILOGUE = `
Workflows live in .crystra/workflows/NAME.yaml.
Exit codes: 0 succeeded, 1 failed, 2 a bad call or file, 3 waiting for a person, 130 interrupted.`

/** Runs one command line, from either front, and gives its exit code. */
export async function dispatch(words: string[], front: Front): Promise<number> {
  if (words[0] === '__complete') return (await import('./completion/answer.ts')).answerShell(front, words.slice(1))
  let code: number = EXIT.succeeded
  let wantsJson = words.includes('--json')
  // Commander throws after it has printed the help or the version that was asked for, too.
  let hasAnswered = false
  const show = (result: Result): void => {
    if (wantsJson) front.print(JSON.stringify(result.data, null, 2))
    else if (result.text) front.print(result.text)
    if (result.remark) front.tell(result.remark)
    code = result.code ?? EXIT.succeeded
  }
  const program = new Command(front.program)
    .description('Durable workflows in DeepSeek Harness, with no model call.')
    .version(packageJson.version)
    .addHelpText('after', EPILOGUE)
    .exitOverride()
    .configureOutput({
      writeOut(text) {
        hasAnswered = true
        front.print(text.trimEnd())
      },
      writeErr: (text) => front.tell(text.trimEnd()),
    })
  const task = program.command('task').description('Draft, confirm and run a goal with a plan')
  for (const verb of await loadVerbs(words[0])) {
    const usage = verb.usage.replace(/^task /, '')
    const command = declare(usage === verb.usage ? program : task, { ...verb, usage }).action(async () => {
      const options = command.opts<Options>()
      wantsJson = options.json === true
      if (front.isAgent && verb.needsPerson?.(options, front)) throw refusal(verb.usage.replace(/ [<[].*/, ''))
      const result = await verb.run(front, command.args[0] ?? '', options, command.args.slice(1))
      if (result) show(result)
    })
  }
  try {
    await program.parseAsync(words.length > 0 ? words : ['--help'], { from: 'user' })
  } catch (error) {
    if (!hasAnswered) show(failure(error, words[0]))
  }
  return code
}

function declare(program: Command, { usage, summary, flags = {}, examples = [] }: Verb): Command {
  const command = program.command(usage).description(summary)
  for (const [flag, help] of Object.entries({ ...flags, '--json': 'print one JSON document' })) {
    const option = new Option(flag.replace('...', ''), flag.includes('...') ? `${help}; repeatable` : help)
    if (flag.includes('...')) option.argParser((value, earlier: string[] = []) => [...earlier, value])
    else if (option.required)
      option.argParser((value, earlier?: string) => {
        if (earlier !== undefined && earlier !== value)
          throw new UsageError(`--${option.name()} takes one value. Give it once.`)
        return value
      })
    command.addOption(option)
  }
  const lines = examples.map((example) => `\n  ${program.name()} ${example}`).join('')
  return lines ? command.addHelpText('after', `\nExamples:${lines}`) : command
}

function refusal(verb: string): UsageError {
  const advice =
    verb === 'run' || verb === 'rerun' ? 'Use the crystra_run tool, or a "workflow" step.' : 'Ask the user to do it.'
  return new UsageError(
    `Only a person can use "crystra ${verb}", and this shell is an agent's or a workflow step's. ${advice}`,
  )
}

function cureFor({ code }: CommanderError, verb: string | undefined): string | undefined {
  if (code === 'commander.excessArguments') return 'Quote a value that has spaces, and repeat an option for each value.'
  if (code === 'commander.unknownOption' && verb === 'run')
    return 'An input that begins with a dash goes after "--", as in: run NAME -- -x'
  return undefined
}

function failure(error: unknown, verb: string | undefined): Result {
  const message = messageOf(error)
  const data = { error: message, ...(error instanceof InvalidFileError && { problems: error.problems }) }
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return { data, text: '', remark: cureFor(error, verb), code: EXIT.badCall }
  return { data, text: '', remark: message, code: error instanceof UsageError ? EXIT.badCall : EXIT.failed }
}
