import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { call, createRig, type Rig, type Web, type Workspace, workflows } from '../rig/index.ts'
import { logsIn, refusalsOf } from '../rig/later-host.ts'

const FILES = workflows({
  greet: `
description: Greets someone
match: ['greet {who}']
inputs: { who: { type: string } }
steps: [{ run: 'echo \${{ inputs.who }} >> greeted' }]
reply: Hello, \${{ inputs.who }}.`,
  shaky: `
match: [be shaky]
fallback: agent
steps: [{ run: exit 1 }]`,
  stranger: `
description: Is not adopted
steps: [{ run: ls }]`,
})

let rig: Rig
let web: Web
let workspace: Workspace
beforeAll(async () => {
  rig = await createRig({ profiles: ['web', 'headless'] })
  web = await rig.web()
  workspace = rig.workspace(FILES)
  const session = await web.session(workspace)
  for (const name of ['greet', 'shaky']) await session.command(`/crystra adopt ${name} --yes`)
})
beforeEach(() => rig.model.reset())
afterAll(() => rig.close())

const greet = (wholeRequest?: boolean) =>
  call('crystra_run', { workflow: 'greet', inputs: { who: 'Ada' }, wholeRequest })
const requests = () => rig.model.requests.filter(({ isTitle }) => !isTitle).map(({ body }) => body)
const hints = () =>
  (requests().at(-1)?.messages ?? [])
    .map(({ content }) => String(content))
    .filter((text) => text.startsWith('Crystra: '))

async function offered(): Promise<{ id: number; phrase: string }[]> {
  const { text } = await (await web.session(workspace)).command('/crystra offers --json')
  const records = JSON.parse(text) as { id: number; offer: { phrase: string } }[]
  return records.map(({ id, offer }) => ({ id, phrase: offer.phrase }))
}

test('the first request names the adopted workflows, and later requests only add to it', async () => {
  const session = await web.session(workspace)
  rig.model.replies({ toolCalls: [greet()] }, { text: 'Greeted.' })
  expect((await session.say('say hello to Ada')).text).toBe('Greeted.')
  await session.say('what does it do?')

  const [first, , third, fourth] = requests()
  const [full, short] = hints()
  expect(fourth).toBeUndefined()
  expect(first?.messages.at(-1)?.content).toBe(full)
  expect(full).toContain('"description":"Greets someone","example":"greet {who}","inputs":{"who":{"type":"string"}}')
  expect(full).not.toContain('stranger')
  expect(short).toContain('Described earlier: greet, shaky.')
  expect(third?.messages.slice(0, first?.messages.length)).toEqual(first?.messages)
  expect(third?.tools).toEqual(first?.tools)
})

test('a run that was the whole request ends the turn, and nothing else does', async () => {
  const session = await web.session(workspace)
  const answerTo = async (message: string, ...toolCalls: ReturnType<typeof call>[]) => {
    rig.model.reset()
    rig.model.replies({ toolCalls }, { text: 'The model went on.' })
    return [(await session.say(message)).text, requests().length]
  }
  const wentOn = ['The model went on.', 2]

  expect(await answerTo('wave at Ada', greet(true))).toEqual(['Hello, Ada.', 1])
  expect(await answerTo('nod at Ada, then fix the tests', greet(true))).toEqual(wentOn)
  expect(await answerTo('bow to Ada', greet(true), call('glob', { pattern: '*' }))).toEqual(wentOn)
  expect(await answerTo('wobble', call('crystra_run', { workflow: 'shaky', wholeRequest: true }))).toEqual(wentOn)
  expect(await answerTo('yes', greet(true))).toEqual(['Hello, Ada.', 1])
  expect((await offered()).map(({ phrase }) => phrase)).toEqual(['say hello to {who}', 'wave at {who}'])
})

test('in code mode the wording is offered too, and a subagent gets no hint', async () => {
  const code = "return await tools.crystra_run({ workflow: 'greet', inputs: { who: 'Ada' }, wholeRequest: true })"
  rig.model.replies({ toolCalls: [call('run_code', { code, description: 'Greet' })] }, { text: 'Greeted.' })
  expect((await (await web.session(workspace, { preset: 'code' })).say('salute Ada')).text).toBe('Greeted.')
  expect((await offered()).at(-1)?.phrase).toBe('salute {who}')

  rig.model.reset()
  rig.model.replies({
    toolCalls: [call('subagent', { description: 'Hail', prompt: 'hail Ada', run_in_background: false })],
  })
  await (await web.session(workspace)).say('delegate something')
  const child = requests().find(({ messages }) => messages.some(({ content }) => content === 'hail Ada'))
  expect(JSON.stringify(child?.messages)).not.toContain('Greets someone')
})

test('a hand-back, pasted text and plan mode get no hint', async () => {
  const session = await web.session(workspace)
  await session.say('be shaky')
  await session.say('greet everyone in this log\n'.repeat(40))
  await session.command('/plan')
  await session.say('say hello to Ada')

  expect(requests()).toHaveLength(3)
  expect(hints()).toEqual([])
})

test('headless offers the wording, and once a person agrees it costs no request', async () => {
  rig.model.replies({ toolCalls: [greet(true)] })
  const { stdout, stderr, code } = await workspace.headless('ok, give Ada a welcome please')

  expect([code, stdout, requests().length]).toEqual([0, 'Hello, Ada.\n', 1])
  expect(stderr).toMatch(/^crystra: greet could answer "give \{who\} a welcome".*crystra offers \d+ --accept\n$/)

  const id = String((await offered()).at(-1)?.id)
  expect((await workspace.crystra(['offers', id, '--accept', '--yes'])).code).toBe(0)
  rig.model.reset()
  expect((await (await web.session(workspace)).say('now give Bo a welcome')).text).toBe('Hello, Bo.')
  expect(requests()).toEqual([])
  // A hint and the reply that ends a turn are the only events that these turns add to what DSH writes.
  const refusals = logsIn(rig.home).flatMap(({ events }) => refusalsOf(events))
  expect(refusals.filter((line) => /^(?:user|assistant)\//.test(line))).toEqual([])
})

// This comes last, since the check of the logs above does not know the summary that DSH itself writes.
test('after a compaction the workflows are described again', async () => {
  const session = await web.session(workspace)
  rig.model.replies({ text: 'A long answer. '.repeat(400) })
  for (const message of ['tell me a story', 'thanks']) await session.say(message)
  expect((await session.command('/compact')).kind).toBe('success')
  await session.say('say hello to Ada')

  expect(hints().join('\n')).toContain('"description":"Greets someone"')
})
