// A workspace with something in each of Studio's views, all made by real turns and runs.
import { bash, toolsIn, willCall } from './conversation.ts'
import type { Rig } from './rig.ts'
import { addHistory, example } from './samples.ts'
import type { Web } from './web.ts'
import type { Workspace } from './workspace.ts'

const SERVICES = ['api', 'worker', 'mailer', 'billing']
const REPORTS = [
  'Export crashes on empty files',
  'Please add a dark theme',
  'How do I reset my key?',
  'Totals are off by one',
  'Support Markdown',
]

/** The mock's answers to the examples' agent steps. */
export function answerAgentSteps({ model }: Rig): void {
  model.script(({ body }) => {
    if (!toolsIn(body).includes('structured_output'))
      return { text: 'This demo has a mock in place of a model. Try: changelog since v1.0.0' }
    const isLabel = JSON.stringify(body.tools).includes('urgency')
    const args = isLabel
      ? { label: 'bug', urgency: 2 }
      : { notes: '- Export as CSV\n- "$HOME" stays as typed\n- Node 18 is no longer supported' }
    return { toolCalls: [{ name: 'structured_output', args }] }
  })
}

export async function furnishDemo(rig: Rig, web: Web): Promise<Workspace> {
  const project = addHistory(
    rig.workspace(
      {
        ...example('changelog'),
        ...example('release'),
        ...example('triage'),
        'reports.json': JSON.stringify(REPORTS.map((text, id) => ({ id, text }))),
        'archive/.keep': '',
        ...Object.fromEntries(SERVICES.map((name) => [`logs/${name}.log`, `${name} ran\n`])),
      },
      'shop',
    ),
  )
  project.git('init', '--quiet', '--bare', '.git/origin')
  project.git('remote', 'add', 'origin', '.git/origin')
  for (const name of SERVICES.slice(0, 3)) {
    willCall(rig, bash(`cp logs/${name}.log archive/${name}.log`))
    await (await web.session(project)).say(`archive the ${name} log`)
  }
  answerAgentSteps(rig)
  const session = await web.session(project)
  for (const name of ['changelog', 'triage']) await session.command(`/crystra adopt ${name} --yes`)
  for (const message of ['triage reports.json', 'changelog since v1.0.0']) await session.say(message)
  await project.crystra(['run', 'release', '-i', 'version=v1.1.0'])
  return project
}
