import { oneOf, parseLine } from '@crystra/host-kit/arguments'
import type { Command, Invocation } from '@crystra/host-kit/dsh/commands'
import { hasTurns, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Action, type Draft, type Level, LEVELS, type Status } from '../charter.ts'
import { CharterError, ensure } from '../errors.ts'
import { historyOf, requireCharter } from '../store.ts'
import { describeProgress, describeStatus } from '../wording.ts'
import { actAsPerson, approve, askApproval, type Desk, staff } from './consent.ts'
import { chooseCharter } from './governing.ts'
import { listHere } from './list.ts'

const USAGE = `/charter draft L1|L2|L3|L4 OUTCOME [--scope PATH] [--check COMMAND] [--prohibit TEXT] [--stop TEXT]
/charter status [--json] | list | history
/charter approve [HASH] | revoke | staff [assessor]
/charter activate | pause REASON | resume | close accepted|not-accepted|unknown [REASON]
/charter resolve DECISION TEXT | take-over ID
/charter do JSON
Add --id CHARTER for one that is not this session's.`

const MANY = { type: 'string', multiple: true } as const

function parseJson<Value>(text: string): Value {
  try {
    return JSON.parse(text) as Value
  } catch (error) {
    throw new CharterError(`That is not JSON: ${messageOf(error)}`)
  }
}

function draftOf(line: string): Draft {
  if (line.startsWith('{')) return parseJson(line)
  const {
    values,
    positionals: [given = '', ...words],
  } = parseLine(line, { scope: MANY, check: MANY, prohibit: MANY, stop: MANY })
  const named = Object.entries(LEVELS).find(([, name]) => name === given)?.[0]
  const level = oneOf('The level', named ?? given.toUpperCase(), Object.keys(LEVELS) as Level[])
  const { scope, check = [], prohibit, stop } = values
  return {
    level,
    contract: { outcome: words.join(' '), scope, stopConditions: stop },
    prohibitedActions: prohibit,
    evidence: check.map((command, index) => ({ id: `check${index + 1}`, command, files: scope ?? ['.'] })),
  }
}

function actionOf(verb: string, line: string): Action {
  const [, first = '', rest = ''] = /^(\S*)\s*([^]*)$/.exec(line) ?? []
  if (verb === 'do') return parseJson(line)
  if (verb === 'pause') return { action: verb, reason: line || 'The user paused it.' }
  if (verb === 'close')
    return {
      action: verb,
      outcome: oneOf('The outcome', first, ['accepted', 'not-accepted', 'unknown'] as const),
      reason: rest || undefined,
    }
  if (verb === 'resolve') return { action: 'resolve-decision', id: first, resolution: rest }
  ensure(verb === 'activate' || verb === 'resume' || verb === 'revoke', `"${verb}" is not one of these:\n${USAGE}`)
  ensure(line === '', `${verb} takes nothing after it but --id CHARTER.`)
  return { action: verb }
}

/** DSH hides a session that has had no turn, and hands it out again as a new one. */
function keepSession({ turns }: Desk, agent: Agent, { charter: { charterId, contract } }: Status): void {
  if (!hasTurns(agent))
    turns().begin(agent, `Charter: ${contract.outcome}`, {
      reply: () => ({ text: `This session holds ${charterId}.` }),
    })
}

async function run(desk: Desk, { agent, input, signal }: Invocation): Promise<string> {
  const { charters } = desk
  const [option = '', named] = /\s--id[ =](\S+)/.exec(input) ?? []
  const [, verb = 'status', line = ''] = /^(\S+)\s*([^]*)$/.exec(input.replace(option, '').trim()) ?? []
  if (verb === 'help') return USAGE
  if (verb === 'list') return listHere(charters, agent)
  if (verb === 'draft') {
    const draft = await charters.createDraft({ sessionId: agent.id, isPerson: true }, workspaceOf(agent), draftOf(line))
    keepSession(desk, agent, draft)
    return `${describeStatus(draft)}\n\nNext: /charter approve --id ${draft.charter.charterId}`
  }
  if (verb === 'take-over') {
    const taken = await actAsPerson(desk, agent, named ?? line, { action: verb })
    keepSession(desk, agent, taken)
    return describeStatus(taken)
  }

  const charterId = await chooseCharter(charters, agent.id, named)
  // With no charter to speak of, a missing coordinator is the thing to say.
  if (!charterId) void charters.teams.coordinator
  if (verb === 'status' && !charterId) return `This session has no charter. ${listHere(charters, agent)}\n${USAGE}`
  ensure(charterId, 'This session has no charter. Use /charter draft, or --id CHARTER.')
  if (verb === 'status') return (line === '--json' ? JSON.stringify : describeStatus)(await charters.status(charterId))
  if (verb === 'history')
    return table(
      historyOf(charters.store, charterId).map(({ revision, at, actor, action }) => [
        revision,
        at,
        actor.isPerson ? 'user' : 'model',
        actor.sessionId,
        JSON.stringify(action).slice(0, 200),
      ]),
    )
  let status: Status
  if (verb === 'approve')
    status = await (line
      ? approve(desk, agent, charterId, line)
      : askApproval(desk, agent, requireCharter(charters.store, charterId), signal))
  else if (verb === 'staff')
    status = await staff(desk, agent, charterId, line ? [oneOf('The extra role', line, ['assessor'] as const)] : [])
  else status = await actAsPerson(desk, agent, charterId, actionOf(verb, line))
  return describeProgress(status)
}

export const commandOf = (desk: Desk): Command => ({
  name: 'charter',
  description: 'Draft, approve and steer a work contract',
  hint: 'status | draft LEVEL OUTCOME | approve | activate | pause | close | help',
  hasView: true,
  run: (invocation) => run(desk, invocation),
})
