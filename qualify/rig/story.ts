// One chore from its first turn to its second version. `npm start` plays it in a terminal, and a test in Chromium.
import { bash, call, type ToolCall } from './conversation.ts'
import type { Rig } from './rig.ts'
import type { Files, Workspace } from './workspace.ts'

/** A message from the user, with the calls that the mock model makes if it is asked. */
export interface Scene {
  request: string
  calls: ToolCall[]
}

export interface Story {
  files: Files
  /** Three turns in which the agent starts a file of notes. */
  lessons: Scene[]
  hit: Scene
  /** The model passes these other words to the workflow, whose names are known only once it is learned. */
  reworded(workflow: { name: string; inputs: object }): Scene
  remembered: Scene
  /** The topic has a file already, which the first version never saw. */
  handedBack: Scene
  hitOnOldFile: Scene
  /** What each file holds when the story is over. */
  ending: Record<string, string>
}

const WORDS = {
  en: {
    usual: (note: string, topic: string) => `note "${note}" under ${topic}`,
    other: (note: string, topic: string) => `jot down "${note}" for ${topic}`,
    notes: [
      'use keys',
      'drop jquery',
      'rotate logs',
      'fix links',
      'call back',
      'hire two',
      'limit rates',
      'page at 9:00, not at night',
    ],
  },
  zh: {
    usual: (note: string, topic: string) => `把“${note}”记到 ${topic} 下面`,
    other: (note: string, topic: string) => `给 ${topic} 添一条备忘：“${note}”`,
    notes: ['改用密钥', '去掉旧库', '轮换日志', '修复链接', '回个电话', '招两个人', '限制频率', '增加告警'],
  },
} as const

export function storyIn(language: keyof typeof WORDS): Story {
  const { usual, other, notes } = WORDS[language]
  const [keys, jquery, logs, links, callBack, hire, rates, alarms] = notes
  const starting = (note: string, topic: string): Scene => ({
    request: usual(note, topic),
    calls: [call('write', { file_path: `notes/${topic}.md`, content: `- ${note}\n` })],
  })
  return {
    files: { 'README.md': 'Notes are kept in notes/, one file for each topic.\n' },
    lessons: [starting(keys, 'api'), starting(jquery, 'web'), starting(logs, 'ops')],
    hit: { request: usual(links, 'docs'), calls: [] },
    reworded(workflow) {
      const [note = '', topic = ''] = Object.keys(workflow.inputs)
      const inputs = { [note]: callBack, [topic]: 'sales' }
      const run = call('crystra_run', { workflow: workflow.name, inputs, wholeRequest: true })
      return { request: other(callBack, 'sales'), calls: [run] }
    },
    remembered: { request: other(hire, 'team'), calls: [] },
    handedBack: { request: usual(rates, 'api'), calls: [bash(`echo '- ${rates}' >> notes/api.md`)] },
    hitOnOldFile: { request: other(alarms, 'ops'), calls: [] },
    ending: {
      'notes/api.md': `- ${keys}\n- ${rates}\n`,
      'notes/ops.md': `- ${logs}\n- ${alarms}\n`,
      'notes/docs.md': `- ${links}\n`,
      'notes/sales.md': `- ${callBack}\n`,
      'notes/team.md': `- ${hire}\n`,
    },
  }
}

export function repositoryFor(rig: Rig, { files }: Story): Workspace {
  const workspace = rig.workspace(files)
  workspace.git('init', '--quiet')
  workspace.git('add', '.')
  workspace.git('commit', '--quiet', '--message', 'Start')
  return workspace
}

/** Has the mock model play the agent's part in a scene, and forgets its earlier requests. */
export function willPlay({ model }: Rig, { calls }: Scene): void {
  model.reset()
  model.replies(...calls.map((each) => ({ toolCalls: [each] })), { text: 'Noted.' })
}
