// How the person is asked about a connection, and told how to allow one, in the place where they are.
import { ask, askAtFront } from '@crystra/host-kit/dsh/questions'
import { profileOf } from '@crystra/host-kit/dsh/sessions'
import { REGISTRIES, REGISTRIES_MEANING } from '@crystra/host-kit/hosts'
import { HOST_ARGUMENT } from '@crystra/host-kit/terminal'
import { quoteWord } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

const ANSWER_MS = 45_000

export interface Question {
  domain: string
  /** The rule that holds the connection back. */
  rule: string
  /** The question is about all the package registries, of which this domain is one. */
  isForGroup: boolean
}

export interface Answer {
  /** The domain or the group that was allowed, if any was. */
  allowed?: string
  isForGood?: boolean
}

export const isStartedByCrystra = (ctx: Context): boolean => ctx.get('cmdlineArgs')?.get()[0] === HOST_ARGUMENT

export function commandToAllow(ctx: Context, domain: string): string {
  if (isStartedByCrystra(ctx)) return `crystra setup --allow ${domain.includes('[') ? quoteWord(domain) : domain}`
  const command = `/runtime_kit_config --allow ${domain}`
  return ctx.get('webServer') ? command : `dsh --profile ${quoteWord(profileOf(ctx))} "${command}"`
}

/** The connection waits meanwhile, so that the command goes on if it is allowed. */
export async function askToConnect(
  ctx: Context,
  agent: Agent,
  { domain, rule, isForGroup }: Question,
): Promise<Answer> {
  const signal = AbortSignal.timeout(ANSWER_MS)
  const subject = isForGroup ? REGISTRIES : domain
  const situation = `A command is connecting to ${domain}, which ${rule} holds back.`
  const request = isForGroup ? 'Allow the package registries' : 'Allow it'
  const meaning = isForGroup ? [REGISTRIES_MEANING] : []

  const lines = [situation, ...meaning, `To allow it always: ${commandToAllow(ctx, subject)}`]
  const atFront = askAtFront(ctx, agent, `${request} for this run?`, lines.join('\n'), signal)
  if (atFront) return (await atFront) ? { allowed: subject } : {}

  const answers: Record<string, Answer> = {
    'Allow once': { allowed: subject },
    'Always allow': { allowed: subject, isForGood: true },
    ...(isForGroup && { [`Always allow only ${domain}`]: { allowed: domain, isForGood: true } }),
    Deny: {},
  }
  const question = {
    id: 'network',
    header: 'Network',
    question: `${situation} ${request}?`,
    ...(isForGroup && { detail: REGISTRIES_MEANING }),
    options: Object.keys(answers).map((label) => ({ label })),
  }
  const [label = 'Deny'] = (await ask(ctx, agent, [question], signal))?.[0]?.selected ?? []
  return answers[label] ?? {}
}
