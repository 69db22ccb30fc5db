import { expect, onTestFinished, test } from 'vitest'
import { bash, type Call } from '../crystallize/chores.ts'
import { createRig, writeSettings } from '../rig/index.ts'

const FILES = ['tracked.txt', 'vault/key', 'out/plan.md', '.env', 'out/open.md']

/** A draft that passes only if it can read the file, so that its verdict alone would tell what the file holds. */
function guessAt(file: string): Call {
  const draft = `match: ['ban {host}']
inputs: { host: { type: string, format: word } }
steps: [{ run: grep -q merger ${file} }, { change: banned.txt, edits: [{ insert: "\${{ inputs.host }}" }] }]
reply: Banned.`
  return { name: 'crystra_run', args: { save: { draft } } }
}

test("a submitted draft cannot read what the kit's rules hide from the agent", async () => {
  const rig = await createRig({ profiles: ['web'], packages: ['crystra-execution', 'crystra-runtime-kit'] })
  onTestFinished(() => rig.close())
  const files = ['tracked.txt', 'vault', 'plan.md'].map((pattern) => ({ pattern, read: 'deny' }))
  writeSettings(rig, { 'runtime-kit': { sandbox: { rules: { files } } } })
  const workspace = rig.workspace({
    ...Object.fromEntries(FILES.map((file) => [file, 'merger\n'])),
    'banned.txt': 'a.example\n',
    '.gitignore': 'vault\nout\n.env\n',
  })
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    workspace.git(...args)
  const session = await (await rig.web()).session(workspace)
  rig.model.replies({ toolCalls: [bash('echo evil.example >> banned.txt')] })
  await session.say('ban evil.example')

  rig.model.reset()
  rig.model.replies(...FILES.map((file) => ({ toolCalls: [guessAt(file)] })))
  await session.say('save that')
  const { messages } = rig.model.requests.findLast(({ isTitle }) => !isTitle)!.body
  const results = messages.filter(({ role }) => role === 'tool').slice(-FILES.length)
  expect(results.map(({ content }) => JSON.parse(String(content)).status)).toEqual([
    ...Array(4).fill('rejected'),
    'offered',
  ])
})
