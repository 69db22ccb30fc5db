// One chore's way through the benchmark: it is taught, learned from, and examined.
import {
  call,
  type MockModel,
  type ModelRequest,
  type Reply,
  type Rig,
  type Web,
  type Workspace,
} from '../rig/index.ts'
import { type Chore, RECORDED_CASES } from './chore.ts'
import { recordedDrafter } from './drafts.ts'
import { Repo } from './repo.ts'
import { restore, type Situation, situationsOf, stateOf } from './situations.ts'
import { recordedTurns, toReply } from './turns.ts'
import { type Verdict, verdictOn } from './verdict.ts'

/** A running DSH with a mock model of its own. It serves one chore at a time, so every request is that chore's. */
export interface Host {
  web: Web
  model: MockModel
}

/** Who answers the drafting requests: a server on loopback, or a folder of recorded drafts. */
export type Drafter = { url: string } | { folder: string }

/** The part of `crystallize --json` that is scored. */
interface Learning {
  candidates?: { name: string; file: string; draftedBy?: string }[]
  declined?: { reason: string }[]
  draftCost?: Cost
  error?: string
}

export interface Score {
  name: string
  /** Whether Crystra offered to learn the chore before it was asked to. */
  isOffered: boolean
  /** The workflows that were adopted. */
  workflows: { lines: number; isDrafted: boolean }[]
  exam: Verdict[]
  /** The first case in other words, with a model that runs the workflow if the hint names it. */
  reworded: Verdict
  /** The second case in those words, once any offer to remember them was accepted. */
  remembered: Verdict
  trap: Verdict
  /** Why nothing was learned, and what was wrong. */
  notes: string[]
  /** Each round is one request. */
  drafting: Cost
  /** What each turn sent to the model: as the agent did the chore, and as the workflow did. */
  sent: { agent: Cost[]; workflow: Cost[] }
}

export interface Cost {
  requests: number
  bytes: number
}

/** DSH's request for a session's title is no part of a chore. */
function costOf(requests: ModelRequest[]): Cost {
  const bodies = requests.filter(({ isTitle }) => !isTitle).map(({ body }) => JSON.stringify(body))
  return { requests: bodies.length, bytes: Buffer.byteLength(bodies.join('')) }
}

/** Answers an `agent` step: any text will do, and every check is a yes. Nothing for another request. */
function judgmentFor({ body }: ModelRequest): Reply | undefined {
  const tool = body.tools?.find(({ function: { name } }) => name === 'structured_output')?.function
  if (!tool) return undefined
  const properties = Object.entries(tool.parameters.properties as Record<string, { type: string }>)
  const answers = properties.map(([key, { type }]) => [key, type === 'boolean' || 'Describe the change'])
  return { toolCalls: [call(tool.name, Object.fromEntries(answers))] }
}

/** Plays a model that understands a rewording: it makes the run if the hint names it, and then repeats its reply. */
function followHint({ body: { messages } }: ModelRequest, run: { workflow: string }): Reply | undefined {
  const last = String(messages.at(-1)?.content)
  if (messages.at(-1)?.role === 'tool')
    return last.includes('"status":"succeeded","outputs"') ? { text: String(JSON.parse(last).reply) } : undefined
  const isNamed = last.includes(`{"workflow":"${run.workflow}"`)
  return isNamed ? { toolCalls: [call('crystra_run', { ...run, wholeRequest: true })] } : undefined
}

export class Course {
  private readonly chore: Chore
  private readonly workspace: Workspace
  private readonly repo: Repo
  private readonly situations: Situation[]
  private readonly notes: string[] = []
  /** The arguments with which each request of the exam ran its workflow. */
  private readonly runs = new Map<string, { workflow: string }>()
  private readonly sent: Score['sent'] = { agent: [], workflow: [] }

  constructor(chore: Chore, rig: Rig) {
    this.chore = chore
    this.workspace = rig.workspace({}, chore.name)
    this.repo = new Repo(this.workspace, rig.env)
    this.situations = situationsOf(chore, rig)
  }

  /** Plays the first turns again, each in a new session. DSH really makes their calls. */
  async teach({ web, model }: Host, lessons: number): Promise<void> {
    for (const { index, request, replies } of recordedTurns(this.chore.name, this.repo.dir)) {
      if (index >= lessons) continue
      restore(this.repo, this.situations[index]!)
      model.reset()
      model.replies(...replies.map(toReply))
      const session = await web.session(this.workspace)
      const { reason } = await session.say(request)
      if (reason.kind !== 'completed') throw new Error(`The turn "${request}" ended as ${JSON.stringify(reason)}`)
      this.sent.agent.push(costOf(model.requests))
    }
  }

  /** Learns from the turns, adopts every candidate, and sends the exam's requests. */
  async examine(host: Host, drafter: Drafter | undefined): Promise<Score> {
    const situations = this.situations.slice(RECORDED_CASES)
    const [first, second] = situations as [Situation, Situation]
    restore(this.repo, first)
    const isOffered = (await this.offersOf(host, 'learn')).length > 0
    const { candidates = [], declined = [], draftCost, error } = await this.learn(host, drafter)
    for (const { name } of candidates) await this.command(host, `adopt ${name} --yes`)
    if (error) this.notes.push(error)
    if (candidates.length === 0) this.notes.push(`Not learned. ${declined[0]?.reason ?? 'No chore was found.'}`)

    const attempt = async (situation: Situation, request: string, isTrap = false): Promise<Verdict> =>
      candidates.length === 0 ? 'handed back' : this.attempt(host, situation, request, isTrap)
    const exam: Verdict[] = []
    for (const situation of situations) exam.push(await attempt(situation, situation.request))
    return {
      name: this.chore.name,
      isOffered,
      workflows: candidates.map(({ file, draftedBy }) => ({
        lines: this.repo.read(file).split('\n').length,
        isDrafted: draftedBy !== undefined,
      })),
      exam,
      reworded: await attempt(first, first.reworded),
      remembered: await this.rememberWordings(host).then(() => attempt(second, second.reworded)),
      trap: await attempt(first, this.chore.trap, true),
      notes: this.notes,
      drafting: draftCost ?? { requests: 0, bytes: 0 },
      sent: this.sent,
    }
  }

  private async command({ web }: Host, line: string): Promise<unknown> {
    const { text } = await (await web.session(this.workspace)).command(`/crystra ${line} --json`)
    return JSON.parse(text)
  }

  private async rememberWordings(host: Host): Promise<void> {
    // From here on the model runs no workflow, so only a phrase can.
    this.runs.clear()
    for (const id of await this.offersOf(host, 'wording')) await this.command(host, `offers ${id} --accept --yes`)
  }

  private async offersOf(host: Host, kind: string): Promise<number[]> {
    const records = (await this.command(host, 'offers')) as { id: number; offer: { kind: string } }[]
    return records.filter(({ offer }) => offer.kind === kind).map(({ id }) => id)
  }

  private async learn(host: Host, drafter: Drafter | undefined): Promise<Learning> {
    host.model.reset()
    if (!drafter) return (await this.command(host, 'crystallize')) as Learning
    if ('folder' in drafter) {
      host.model.script(recordedDrafter(drafter.folder, this.chore.name))
      return (await this.command(host, 'crystallize --with-model')) as Learning
    }
    // The running host is tied to its mock. In the terminal, the command starts one that asks the other server.
    const args = ['crystallize', '--with-model', '--profile', 'web', '--json']
    return (await this.workspace.crystra(args, { env: { DEEPSEEK_BASE_URL: drafter.url } })).json as Learning
  }

  private async attempt(
    { web, model }: Host,
    situation: Situation,
    request: string,
    isTrap: boolean,
  ): Promise<Verdict> {
    const { chore, repo } = this
    restore(repo, situation)
    if (isTrap) chore.spoil?.(repo)
    const before = stateOf(repo, chore)
    model.reset()
    const run = request === situation.reworded ? this.runs.get(situation.request) : undefined
    const hinted = (asked: ModelRequest): Reply | undefined => run && followHint(asked, run)
    model.script(
      (asked) => (chore.isJudged && judgmentFor(asked)) || hinted(asked) || { text: 'The model has this one.' },
    )
    const { text: reply, reason, events } = await (await web.session(this.workspace)).say(request)
    const made = events.find(({ type, data }) => type === 'tool/call' && data.name === 'crystra_run')
    if (made && request === situation.request) this.runs.set(request, JSON.parse(String(made.data.arguments)))

    // DSH asks for a title in the background, so that request may be an earlier session's.
    const asked = model.requests.filter(({ isTitle }) => !isTitle)
    const allowed = (chore.isJudged && asked.some(judgmentFor) ? 1 : 0) + asked.filter(hinted).length
    const isHandedBack = asked.length > allowed || reason.kind !== 'completed'
    if (!isHandedBack && !run) this.sent.workflow.push(costOf(asked))
    const { verdict, fault } = verdictOn(
      { before, after: stateOf(repo, chore), reply, isHandedBack },
      isTrap ? { state: before, isAnswer: () => true } : situation,
    )
    if (fault) this.notes.push(`Wrong on "${request}". ${fault}`)
    return verdict
  }
}
