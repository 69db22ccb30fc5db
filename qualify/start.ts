// What `npm start` shows: a chore that is learned in real DSH, from the packed plugin, in a throwaway home.
// A mock plays the agent, so no API key is needed.
import { createRig, requestsOf } from './rig/index.ts'
import { repositoryFor, type Scene, storyIn, willPlay } from './rig/story.ts'

const story = storyIn('en')

console.log('Installing the packed plugin into a temporary DSH home. A mock stands in for the model.')
const rig = await createRig()
try {
  const workspace = repositoryFor(rig, story)
  const explain = (text: string): void => console.log(`\n# ${text}`)

  async function show(command: string, ...args: string[]): Promise<string> {
    console.log(`\n$ ${[command, ...args.map((arg) => (arg.includes(' ') ? `'${arg}'` : arg))].join(' ')}`)
    const child = workspace.start(command, args, { input: '' })
    const { code } = await child.done
    console.log(child.output.trimEnd())
    if (code !== 0) throw new Error(`${command} exited with code ${code}.`)
    return child.output
  }

  async function ask(scene: Scene): Promise<string> {
    willPlay(rig, scene)
    const output = await show('dsh', '--profile', 'headless', scene.request)
    const requests = requestsOf(rig)
    console.log(`(model requests: ${requests.length}, ${Math.round(JSON.stringify(requests).length / 1000)} KB)`)
    return output
  }

  explain('The agent does one chore three times, and Crystra offers to learn it.')
  for (const lesson of story.lessons) await ask(lesson)
  await show('crystra', 'crystallize')
  const [workflow] = JSON.parse((await workspace.crystra(['list', '--json'])).stdout)

  explain('You read the workflow and adopt it. The same request now needs no model.')
  await show('cat', workflow.file)
  await show('crystra', 'adopt', workflow.name, '--yes')
  await ask(story.hit)

  explain('Other words cost one request, and none once you let Crystra remember them.')
  const [, offer = ''] = /crystra offers (\d+)/.exec(await ask(story.reworded(workflow))) ?? []
  await show('crystra', 'offers', offer, '--accept', '--yes')
  await ask(story.remembered)

  explain('This topic has a file already, which the workflow never saw. It hands back, and the agent does the work.')
  await ask(story.handedBack)

  explain('That turn teaches a new version, which does both.')
  await show('crystra', 'crystallize')
  await show('crystra', 'adopt', workflow.name, '--yes')
  await ask(story.hitOnOldFile)
  await show('cat', 'notes/ops.md')

  explain('That is all. To install Crystra and teach it a chore yourself, follow docs/tutorial.md.')
} finally {
  await rig.close()
}
