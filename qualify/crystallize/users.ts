// A chore for the drafter. Each user gets an alias in ROT13, which the search cannot explain, so only a draft can pass.
import { call, type MockModel, type Reply } from '../rig/index.ts'
import { bash, type Lesson } from './chores.ts'

export const USER_FILES = { 'users.txt': 'root\n', 'aliases.txt': 'ebbg\n' }
const ALIASES = { alice: 'nyvpr', bruno: 'oehab', carla: 'pneyn' }

export const addingUsers: Lesson[] = Object.entries(ALIASES).map(([name, alias]) => [
  `add user ${name}`,
  bash('tail -n 1 users.txt aliases.txt'),
  bash(`echo ${name} >> users.txt && echo ${alias} >> aliases.txt`),
])

export const GUARD = 'if grep -qx NAME users.txt; then exit 1; fi'
export const ADD_USER = 'echo NAME >> users.txt'
export const ADD_ALIAS = 'echo NAME | tr a-z n-za-m >> aliases.txt'

/** A draft that runs these commands, in which NAME stands for its input. */
export function draftOf(...commands: string[]): string {
  const steps = commands.map(
    (command) => `  - run: ${JSON.stringify(command.replaceAll('NAME', '${{ inputs.name }}'))}`,
  )
  return [
    'match: ["add user {name}"]',
    'inputs: { name: { type: string, format: word } }',
    'steps:',
    ...steps,
    'reply: Added ${{ inputs.name }}.',
  ].join('\n')
}

export const GOOD_DRAFT = draftOf(GUARD, ADD_USER, ADD_ALIAS)

export const handIn = (workflow: string): Reply => ({
  toolCalls: [call('structured_output', { workflow })],
  usage: { input: 2000, output: 300 },
})

/** Has the mock hand in these drafts, one a request. */
export function willDraft(model: MockModel, ...drafts: string[]): void {
  model.reset()
  model.replies(...drafts.map(handIn))
}
