// Lets a model or a person be the agent in stock DSH, one reply at a time, and records the turn. See README.md.
import { appendFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { createRig } from '../rig/index.ts'
import { choreNamed } from './chores/index.ts'
import { Repo } from './repo.ts'
import { differences, restore, situationsOf, stateOf } from './situations.ts'
import { type RecordedReply, type RecordedTurn, REPO, toReply } from './turns.ts'

const [name, index, file] = process.argv.slice(2)
if (!name || !index || !file) {
  console.error('Usage: node qualify/repo-chores/record.ts CHORE INDEX FILE')
  process.exit(2)
}
const chore = choreNamed(name)
if (!chore.cases[Number(index)]) throw new Error(`INDEX is from 0 to ${chore.cases.length - 1}.`)
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]()

function parseReply(line: string): RecordedReply | undefined {
  try {
    const value = JSON.parse(line) as { tool: string; args: object }[] | { text: string }
    if (!Array.isArray(value)) return typeof value.text === 'string' ? value : undefined
    return value.length > 0 && value.every(({ tool, args }) => tool && args) ? { calls: value } : undefined
  } catch {
    return undefined
  }
}

async function nextReply(): Promise<RecordedReply> {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const reply = parseReply(line.value)
    if (reply) return reply
    console.log('A reply is one line of JSON: [{"tool": NAME, "args": {…}}, …] or {"text": ANSWER}')
  }
  throw new Error('The input ended before the turn did.')
}

const rig = await createRig({ packages: [] })
try {
  const situation = situationsOf(chore, rig)[Number(index)]!
  const { request, state, isAnswer } = situation
  const workspace = rig.workspace({}, name)
  const repo = new Repo(workspace, rig.env)
  restore(repo, situation)
  console.log(`Working directory: ${repo.dir}\nUser: ${request}`)

  const replies: RecordedReply[] = []
  rig.model.script(async ({ body: { messages } }) => {
    const latest = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant'))
    const results = latest.filter(({ role }) => role === 'tool')
    for (const [place, { content }] of results.entries()) console.log(`[result ${place + 1}]\n${content}`)
    const reply = await nextReply()
    replies.push(reply)
    return toReply(reply)
  })
  const { code, stdout, stderr } = await workspace.headless(request)
  if (code !== 0) throw new Error(`The turn failed, and was not recorded.\n${stderr}`)

  const right = differences(stateOf(repo, chore), state).length === 0 && isAnswer(stdout)
  const turn: RecordedTurn = { chore: name, index: Number(index), request, right, replies }
  appendFileSync(file, `${JSON.stringify(turn).replaceAll(repo.dir, REPO)}\n`)
  console.log(`The turn has ended, and is added to ${file}.`)
} finally {
  process.stdin.destroy()
  await rig.close()
}
