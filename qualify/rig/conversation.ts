import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ChatRequest, Reply } from './chat-protocol.ts'
import type { Rig } from './rig.ts'
import type { WebSession } from './web-session.ts'

export interface ToolCall {
  name: string
  args: unknown
}

export const call = (name: string, args: object = {}): ToolCall => ({ name, args })
export const bash = (command: string, more: object = {}): ToolCall =>
  call('bash', { command, description: 'Run a command', ...more })

/** The model's requests so far, less those for titles. */
export const requestsOf = ({ model }: Rig): ChatRequest[] =>
  model.requests.filter(({ isTitle }) => !isTitle).map(({ body }) => body)

export const toolsIn = (request: ChatRequest | undefined): string[] =>
  request?.tools?.map((tool) => tool.function.name) ?? []

/** Makes the model send these calls, those of one list in one message, and then end its turn. */
export function willCall(rig: Rig, ...steps: (ToolCall | ToolCall[])[]): void {
  rig.model.reset()
  rig.model.replies(...steps.map((step): Reply => ({ toolCalls: [step].flat() })))
}

/** Has the model make these calls in one turn, and gives the results as it was shown them. */
export async function resultsOf(rig: Rig, session: WebSession, ...steps: (ToolCall | ToolCall[])[]): Promise<string[]> {
  willCall(rig, ...steps)
  await session.say('Go on.')
  const results =
    requestsOf(rig)
      .at(-1)
      ?.messages.filter(({ role }) => role === 'tool') ?? []
  return results.slice(-steps.flat().length).map(({ content }) => content)
}

/** Replaces DSH's settings.yaml. A running DSH picks it up soon after. */
export function writeSettings({ home }: Rig, sections: object): void {
  writeFileSync(join(home, 'settings.yaml'), JSON.stringify(sections))
}
