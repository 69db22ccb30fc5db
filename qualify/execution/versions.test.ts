import { afterAll, beforeAll, expect, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { bash, type Call, type Lesson, read, write } from '../crystallize/chores.ts'
import { Classroom, type Learning } from '../crystallize/classroom.ts'
import type { Workspace } from '../rig/index.ts'

let room: Classroom
beforeAll(async () => {
  room = await Classroom.open()
})
afterAll(() => room?.rig.close())

const ask = (topic: string, text: string): string => `note "${text}" under ${topic}`
const created = (topic: string, text: string): Lesson => [ask(topic, text), write(`notes/${topic}.md`, `- ${text}\n`)]
const extended = (topic: string, text: string): Lesson => [
  ask(topic, text),
  bash(`echo '- ${text}' >> notes/${topic}.md`),
]

test.runIf(IS_LONG)('one hand-back for a file that is there already teaches one workflow that does both', async () => {
  const workspace = room.repository({ 'notes/old.md': '- first\r\n- unfinished' })
  await room.teach(workspace, [created('api', 'use keys'), created('web', 'drop jquery')])
  const { name, file } = (await room.slash<Learning>(workspace, 'crystallize')).candidates[0]!
  await room.slash(workspace, `adopt ${name} --yes`)
  await room.expectNoModel(workspace, ask('docs', 'fix links'))
  await room.teach(workspace, [extended('api', 'limit rates')])
  const old = workspace.read(file)

  const { text } = await room.shown(workspace, 'crystallize')
  expect(text).toContain(`${name}: a new version of ${file}`)
  expect(text).toContain('Reproduces 3 of 3')
  expect(text).toContain('rests on one turn')
  expect(text).toMatch(/^ +\+ +- if: .*exists$/m)
  expect(workspace.read(file)).toBe(old)
  await room.expectNoModel(workspace, ask('infra', 'add alarms'))

  expect(await room.slash(workspace, `adopt ${name} --yes`)).toMatchObject({ adopted: true, rivals: [] })
  await room.expectNoModel(workspace, ask('old', 'keep backups'))
  await room.expectNoModel(workspace, ask('sales', 'call back'))
  expect(workspace.read('notes/old.md')).toMatch(/^- first\r\n- unfinished\r\n- keep backups(?:\r\n)?$/)
  expect(workspace.read('notes/sales.md')).toBe('- call back\n')
  expect(await room.slash(workspace, 'list')).toContainEqual(expect.objectContaining({ name, hits: 4 }))
  expect(await room.slash(workspace, 'crystallize')).toMatchObject({ candidates: [{ name, state: 'exists' }] })
})

const SECRET = 'q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0Ya'
/** Prints a file that the agent may not be allowed to read, in a form that no redaction knows. */
const ENCODE = 'rev private.txt'
const draftWith = (step: string): string => `match: ['ban {host}']
inputs: { host: { type: string, format: word } }
steps: [${step}]
reply: Banned \${{ inputs.host }}.`
const RIGHT = draftWith('{ change: banned.txt, edits: [{ insert: "${{ inputs.host }}" }] }')
const save = (given: object): Call => ({ name: 'crystra_run', args: { save: given } })

/** Has the agent ban a host, and gives a way to go on in that session and see what each call of the model got. */
async function afterBanning(workspace: Workspace) {
  const session = await room.web.session(workspace)
  const { model } = room.rig
  async function say(request: string, ...calls: Call[]): Promise<string[]> {
    model.reset()
    model.replies(...calls.map((call) => ({ toolCalls: [call] })))
    await session.say(request)
    const { messages } = model.requests.findLast(({ isTitle }) => !isTitle)!.body
    return messages.flatMap(({ role, content }) => (role === 'tool' ? String(content) : [])).slice(-calls.length)
  }
  await say('ban evil.example', read('banned.txt'), bash('echo evil.example >> banned.txt'))
  return { session, say }
}

test('"save that" loads the skill, hears the faults of its drafts, and ends in an offer that only a person takes', async () => {
  const workspace = room.repository({
    'banned.txt': 'a.example\n',
    'private.txt': 'merger\n',
    '.gitignore': '.env\n',
    '.env': `K=${SECRET}\n`,
  })
  const { say } = await afterBanning(workspace)
  const first = JSON.stringify(room.rig.model.requests.find(({ isTitle }) => !isTitle)?.body)
  expect(first).toContain('save, remember or automate')
  expect(first).not.toContain('# The language')

  const [skill, undrafted, wrong, gated, leaking, writing, holding, bad] = await say(
    'save that as a workflow',
    { name: 'skill', args: { name: 'save-workflow' } },
    save({}),
    save({ draft: draftWith(`{ run: "echo \${{ inputs.host }} > banned.txt; touch ${workspace.dir}/escaped" }`) }),
    save({ draft: draftWith('{ gate: { prompt: "${{ inputs.host }}?" } }') }),
    save({ draft: draftWith(`{ run: "${ENCODE} >&2; ls \${{ inputs.host }}" }`) }),
    save({ draft: draftWith(`{ run: "${ENCODE} | tee banned.txt | xargs touch \${{ inputs.host }}" }`) }),
    save({ draft: `${RIGHT}\ndescription: ${SECRET}` }),
    save({ yaml: RIGHT }),
  )
  expect(skill).toContain('# The language')
  expect(JSON.parse(undrafted!)).toMatchObject({ status: 'needs-draft', requests: ['ban evil.example'] })
  expect(JSON.parse(wrong!)).toMatchObject({ status: 'rejected', why: expect.stringContaining('banned.txt') })
  expect(gated).toContain('cannot have a')
  expect(leaking).toContain('It stopped at the step')
  expect(writing).toContain('left other content in banned.txt')
  expect(writing).toContain('+evil.example')
  expect(`${leaking}${writing}`).not.toContain('regrem')
  expect(holding).toContain('holds a secret')
  expect(bad).toContain('must be an object')
  expect(workspace.git('status', '--short').trim()).toBe('M banned.txt')

  const [passed] = await say('try once more', save({ draft: RIGHT }))
  expect(JSON.parse(passed!)).toMatchObject({ status: 'offered', workflow: 'ban', reproduced: '1 of 1 turns' })
  expect(JSON.stringify(await room.slash(workspace, 'offers'))).toContain('"adopt"')
  await room.expectModelAndNoWrite(workspace, 'ban b.example')
  await room.slash(workspace, 'adopt ban --yes')
  await room.expectNoModel(workspace, 'ban b.example')
  expect(workspace.read('banned.txt')).toBe('a.example\nevil.example\nb.example\n')
  // One hit saved the chore's three requests, and the two turns of saving took eleven.
  expect(await room.slash(workspace, 'list')).toContainEqual(
    expect.objectContaining({ name: 'ban', modelCallsSaved: -8 }),
  )

  // This one does the recorded turn, but not the request that the adopted version has just completed.
  const [narrower] = await say('save it again', save({ draft: RIGHT.replace('format: word', 'enum: [evil.example]') }))
  expect(JSON.parse(narrower!)).toMatchObject({ status: 'rejected', why: expect.stringContaining('"ban b.example"') })
})

test.each([
  ['/plan', 'plan mode'],
  ['/permission read-only', 'read-only'],
])('nothing is saved after %s', async (command, cause) => {
  const workspace = room.repository({ 'banned.txt': 'a.example\n' })
  const { session, say } = await afterBanning(workspace)
  await session.command(command)
  expect(await say('save that', save({ draft: RIGHT }))).toEqual([expect.stringContaining(cause)])
  expect(workspace.git('status', '--short').trim()).toBe('M banned.txt')
})
