import { showTime } from '@crystra/host-kit/clock'
import { type Answer, Choices, MEANINGS, QUESTION } from '@crystra/host-kit/confinement/choice'
import { ask, askAtFront } from '@crystra/host-kit/dsh/questions'
import { profileOf } from '@crystra/host-kit/dsh/sessions'
import { requirePerson } from '@crystra/host-kit/person'
import { quoteWord } from '@crystra/host-kit/text'
import { HOST_ARGUMENT } from '@crystra/host-kit/terminal'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Kit } from '../kit.ts'
import type { MountTables } from '../sandbox/mount-tables.ts'
import { isRestricted } from '../sandbox/network-rules.ts'
import type { Policy } from '../sandbox/policy.ts'
import { type Ability, type Attempt, probe } from '../sandbox/probe.ts'
import {
  type CommandFor,
  type Explanation,
  explainQuestion,
  type Obstacle,
  type Standing,
  standingOf,
} from '../sandbox/standing.ts'

const [USE_DSH, STAY_CLOSED] = ["Use DSH's own sandbox", 'Keep commands denied']
/** A failure is looked into again after this long, so that a cure takes effect without a restart. */
const RECHECK_MS = 5000
const WATCH_MS = 300

interface Probed {
  result: Promise<Ability>
  ability?: Ability
  expiresAt: number
}

/** Knows whether this machine can confine commands and, where it cannot, what its user has chosen. */
export class ThisMachine {
  readonly choices: Choices
  /** By whether commands get a network of their own, since a machine may be able to mount but not to do that. */
  private readonly probes = new Map<boolean, Probed>()
  /** The question that a session and its subagents share. It stays here once it is closed without an answer. */
  private questions = new WeakMap<Agent, Promise<void>>()
  private isChoiceInUse = false
  private readonly ctx: Context
  private readonly kit: Kit
  private readonly tables: MountTables
  private readonly hostCommand: (root: string) => readonly string[]

  constructor(ctx: Context, kit: Kit, tables: MountTables, hostCommand: (root: string) => readonly string[]) {
    this.ctx = ctx
    this.kit = kit
    this.tables = tables
    this.hostCommand = hostCommand
    this.choices = new Choices(kit.home)
    ctx.on('session/created', () => this.auditChoices())
  }

  readonly commandFor: CommandFor = (answer) => {
    if (this.ctx.get('cmdlineArgs')?.get()[0] === HOST_ARGUMENT) return `crystra setup --sandbox ${answer}`
    const command = `/runtime_kit_sandbox ${answer}`
    return this.ctx.get('webServer') ? command : `dsh --profile ${quoteWord(profileOf(this.ctx))} "${command}"`
  }

  /** With `isFresh`, the machine is tried again whatever it did before. */
  async standing(policy: Policy, isFresh = false): Promise<Standing> {
    const hasNetwork = isRestricted(policy.network)
    let probed = this.probes.get(hasNetwork)
    if (!probed || isFresh || probed.expiresAt < Date.now()) probed = this.startProbe(hasNetwork, probed)
    const ability = await probed.result
    this.auditChoices()
    const standing = standingOf(ability, this.choices.current, policy.needsConfinement)
    // The choice may be old, and the machine able until now, so the audit also says when it comes into use.
    if (standing.state === 'dsh' && !this.isChoiceInUse)
      this.kit.audit.record({ action: 'config', detail: `DSH's own sandbox is in use, because of: ${standing.cause}` })
    this.isChoiceInUse = standing.state === 'dsh'
    return standing
  }

  /** For a caller that cannot wait. There is none before the machine has been tried. */
  lastStanding(policy: Policy): Standing | undefined {
    const ability = this.probes.get(isRestricted(policy.network))?.ability
    return ability && standingOf(ability, this.choices.current, policy.needsConfinement)
  }

  choose(answer: Answer, place: string, session: string): void {
    requirePerson("choose this machine's sandbox")
    this.auditChoices()
    this.choices.save(answer, place)
    this.auditChoices(session)
    this.questions = new WeakMap()
  }

  /** Asks the person behind `root`, unless that has been done. It resolves when the question is over. */
  askOnce(root: Agent, standing: Obstacle, signal: AbortSignal): Promise<void> {
    const question =
      this.questions.get(root) ?? this.askPerson(root, explainQuestion(standing, this.commandFor), signal)
    this.questions.set(root, question)
    return question
  }

  private async askPerson(root: Agent, explanation: Explanation, callSignal: AbortSignal): Promise<void> {
    // The same question can be answered in another session, or in a terminal.
    const elsewhere = new AbortController()
    const watch = setInterval(() => this.choices.current && elsewhere.abort(), WATCH_MS)
    const signal = AbortSignal.any([callSignal, elsewhere.signal])
    let isChosen: boolean | undefined
    try {
      const { situation, ifYes, ifNo } = explanation
      const detail = `${situation}\n\nYes: ${ifYes}\n\nNo: ${ifNo}`
      const atFront = askAtFront(this.ctx, root, QUESTION, detail, signal)
      isChosen = await (atFront ?? this.askInChat(root, explanation, signal))
      if (isChosen !== undefined) this.choose(isChosen ? 'dsh' : 'closed', atFront ? 'a terminal' : 'chat', root.id)
    } finally {
      clearInterval(watch)
      if (isChosen !== undefined || signal.aborted) this.questions.delete(root)
    }
  }

  private async askInChat(
    root: Agent,
    { situation, ifYes, ifNo }: Explanation,
    signal: AbortSignal,
  ): Promise<boolean | undefined> {
    const options = [
      { label: USE_DSH, description: ifYes },
      { label: STAY_CLOSED, description: ifNo },
    ]
    const question = { id: 'sandbox', header: 'Sandbox', question: QUESTION, detail: situation, options }
    const [label] = (await ask(this.ctx, root, [question], signal))?.[0]?.selected ?? []
    return label === undefined ? undefined : label === USE_DSH
  }

  /** The attempt uses no workspace's rules, so that a fault in those is never taken for one of the machine. */
  private startProbe(hasNetwork: boolean, earlier: Probed | undefined): Probed {
    const { home } = this.kit
    const attempt: Attempt = {
      cwd: home,
      hasNetwork,
      mountTable: () => this.tables.sample(),
      hostCommand: () => this.hostCommand(home),
    }
    const probed: Probed = { result: probe(attempt), ability: earlier?.ability, expiresAt: Infinity }
    void probed.result.then((ability) => {
      probed.ability = ability
      if (ability.kind !== 'confines') probed.expiresAt = Date.now() + RECHECK_MS
    })
    this.probes.set(hasNetwork, probed)
    return probed
  }

  private auditChoices(session = ''): void {
    for (const { answer, at, place } of this.choices.takeUnaudited())
      this.kit.audit.record({
        action: 'config',
        session,
        detail: `sandbox ${answer}, chosen in ${place} at ${showTime(at)}. ${MEANINGS[answer]}`,
      })
  }
}
