#!/usr/bin/env node
import { realpathSync } from 'node:fs'
import { basename } from 'node:path'
import { CrystraError } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import { printable } from '@crystra/host-kit/text'
import { Command, CommanderError } from 'commander'
import { differences } from './cli/diff.ts'
import { edited, type Edits } from './cli/edits.ts'
import { editByPrompts } from './cli/prompts.ts'
import { treeOf } from './cli/view.ts'
import { readJson, readState, toFileText, writeWhole } from './files.ts'
import { blankState } from './format/blank.ts'
import { CSPError } from './format/json.ts'
import type { CSPState } from './format/schema.ts'
import { requireValid, validateCsp } from './format/validate.ts'

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(`csp needs Node 22.19 or newer, as DSH does. This is Node ${process.versions.node}.`)
  process.exit(2)
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]
const program = new Command('csp').description('Read and write .csp.json states').exitOverride()

function withEdits(command: Command): Command {
  return command
    .option('--goal <text>', 'add a goal', collect)
    .option('--step <text>', 'add a step', collect)
    .option('--belief <text>', 'add a belief')
    .option('--confidence <share>', "the belief's, from 0 to 1")
    .option('--evidence <text>', "the belief's", collect)
    .option('--decision <text>', 'add a decision')
    .option('--rejected <text>', 'a path that the decision rejected', collect)
    .option('--why <text>', "the decision's reason")
    .option('--bottleneck <text>', 'add a bottleneck', collect)
    .option('--status <id=status>', "set a goal's or a step's status", collect)
    .option('--remove <id>', 'remove a goal, belief or step', collect)
    .option('--uncertainty <share>', 'set the overall uncertainty')
    .option('--mode <mode>', 'set the handoff mode: transferable, final or blocked')
    .option('--prompt <text>', 'set the continuation prompt')
}

const textAfter = (state: CSPState, edits: Edits): string => toFileText(requireValid(edited(state, edits, new Date())))

function applyTo(file: string, edits: Edits): void {
  const text = textAfter(readState(file), edits)
  writeWhole(realpathSync(file), text)
}

withEdits(program.command('create <file>').description('write a new state'))
  .option('--id <id>', "the default is the file's name")
  .action(
    (
      file: string,
      {
        id = basename(file)
          .replace(/(?:\.csp)?\.json$/, '')
          .replace(/\s+/g, '-'),
        ...edits
      }: Edits & { id?: string },
    ) => {
      writeWhole(file, textAfter(blankState(id, { id: 'user', framework: 'csp' }), edits), { isNew: true })
      console.log(`Wrote ${file}.`)
    },
  )

program
  .command('view <file>')
  .description('show a state as a tree')
  .action((file: string) => console.log(treeOf(readState(file))))

withEdits(program.command('edit <file>').description('change a state, by flags or, in a terminal, by prompts')).action(
  async (file: string, edits: Edits) => {
    if (Object.keys(edits).length > 0) return applyTo(file, edits)
    if (!process.stdin.isTTY) throw new CSPError('With no terminal, give the edits as flags. See: csp edit --help')
    const show = (): void => console.log(treeOf(readState(file)))
    show()
    await editByPrompts((each) => (applyTo(file, each), show()))
  },
)

program
  .command('validate <file...>')
  .description('check states; exits 1 if one is invalid')
  .action((files: string[]) => {
    for (const file of files) {
      try {
        const { errors, warnings } = validateCsp(readJson(file))
        for (const [kind, problems] of Object.entries({ error: errors, warning: warnings }))
          for (const { path, message } of problems) console.log(printable(`${file}: ${kind}: ${path} ${message}`))
        if (errors.length > 0) process.exitCode = 1
        else console.log(`${file}: valid`)
      } catch (error) {
        if (!(error instanceof CSPError)) throw error
        console.log(printable(error.message))
        process.exitCode = 1
      }
    }
  })

program
  .command('diff <before> <after>')
  .description('list what changed; exits 1 if anything did')
  .action((before: string, after: string) => {
    const lines = differences(readState(before) as Json, readState(after) as Json)
    for (const line of lines) console.log(printable(line))
    process.exitCode = Number(lines.length > 0)
  })

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CrystraError) console.error(printable(error.message))
  else if (!(error instanceof CommanderError)) throw error
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
}
