import { createInterface } from 'node:readline/promises'
import { messageOf } from '@crystra/host-kit/errors'
import type { Edits } from './edits.ts'

type Ask = (question: string) => Promise<string>

const listed = (answer: string): string[] =>
  answer
    .split(/[;；]/)
    .map((item) => item.trim())
    .filter(Boolean)

const MENU = new Map<string, (ask: Ask) => Promise<Edits>>([
  ['goal', async (ask) => ({ goal: [await ask('Goal')] })],
  ['step', async (ask) => ({ step: [await ask('Step')] })],
  [
    'belief',
    async (ask) => ({
      belief: await ask('Belief'),
      confidence: await ask('Confidence, from 0 to 1'),
      evidence: listed(await ask('Evidence, with ; between')),
    }),
  ],
  [
    'decision',
    async (ask) => ({
      decision: await ask('Chosen'),
      rejected: listed(await ask('Rejected, with ; between')),
      why: await ask('Why'),
    }),
  ],
  ['bottleneck', async (ask) => ({ bottleneck: [await ask('Bottleneck')] })],
  ['status', async (ask) => ({ status: [`${await ask('Id')}=${await ask('Status')}`] })],
  ['remove', async (ask) => ({ remove: [await ask('Id')] })],
])

/** Each edit is saved as it is made, so leaving at any point loses nothing. */
export async function editByPrompts(save: (edits: Edits) => void): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const ask: Ask = async (question) => (await terminal.question(`${question}: `)).trim()
  try {
    for (let choice; (choice = await ask(`${[...MENU.keys()].join(', ')}, or Enter to finish`));) {
      const edits = await MENU.get(choice)?.(ask)
      try {
        if (edits) save(edits)
      } catch (error) {
        console.error(messageOf(error))
      }
    }
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error
  } finally {
    terminal.close()
  }
}
