// Which tools and prompt sections a request carries.
import type { Layer } from '../config/schema.ts'

export const LOADER = 'load_tools'

export const LAYER_TOOLS: Record<Layer, string[]> = {
  plan: ['exit_plan_mode'],
  todo: ['todo_write'],
  goal: ['create_goal', 'get_goal', 'update_goal'],
  subagent: ['subagent', 'subagent_fork', 'send_message', 'list_agents', 'interrupt_agent', 'workflow', 'ralph'],
}

export const JOB_TOOLS = ['job_output', 'job_list', 'job_kill']

/** What most turns use, and what the host or a sibling plugin tells the model to call. */
const EAGER = 'bash pwsh read write edit glob grep skill run_code structured_output report exit_plan_mode'.split(' ')

const SECTION_TOOLS: Record<string, string[]> = {
  'tool:goal': LAYER_TOOLS.goal,
  'tool:jobs': JOB_TOOLS,
}

const SUMMARY_CHARACTERS = 48

interface Tool {
  name: string
  description: string
}

interface Parts<Schema extends Tool> {
  tools: Schema[]
  sections: { name: string; text: string }[]
}

export interface Choice {
  hidden: string[]
  /** The tools to send whole beside the usual ones. Nothing when all are. */
  eager: string[] | undefined
  /** Those that this session has loaded, in that order. */
  loaded: string[]
}

function summaryOf({ name, description }: Tool): string {
  const [sentence = ''] = description.trim().split(/[.:;,](?:\s|$)|[。\n(—]/, 1)
  const words =
    sentence.length > SUMMARY_CHARACTERS ? sentence.slice(0, SUMMARY_CHARACTERS + 1).replace(/ \S*$/, '') : sentence
  return `${name}: ${words.trim().toWellFormed()}`
}

/** The same choice gives the same bytes, and loading a tool only adds to the end of the list. */
export function trimRequest<Schema extends Tool>(
  { tools, sections }: Parts<Schema>,
  { hidden, eager, loaded }: Choice,
): Parts<Schema> {
  const loader = tools.find(({ name }) => name === LOADER)
  const offered = tools.filter(({ name }) => name !== LOADER && !hidden.includes(name))
  // An agent that may not call the loader needs its tools whole.
  const lazy = eager && loader ? offered.filter(({ name }) => !EAGER.includes(name) && !eager.includes(name)) : []
  const toolsOf = (section: string): string[] => SECTION_TOOLS[section] ?? [section.replace(/^tool:/, '')]
  const withGuidance = (tool: Schema): Schema => {
    const guidance = sections.filter(({ name }) => toolsOf(name)[0] === tool.name).map(({ text }) => text)
    return { ...tool, description: [tool.description, ...guidance].join('\n\n') }
  }
  const sent = [
    ...offered.filter((tool) => !lazy.includes(tool)),
    ...(loader && lazy.length > 0
      ? [{ ...loader, description: [loader.description, ...lazy.map(summaryOf)].join('\n') }]
      : []),
    ...loaded.flatMap((name) => lazy.filter((tool) => tool.name === name)).map(withGuidance),
  ]
  const isWithheld = (name: string): boolean => hidden.includes(name) || lazy.some((tool) => tool.name === name)
  return {
    tools: sent,
    sections: sections.filter(({ name }) => !toolsOf(name).every(isWithheld)),
  }
}
