import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { oneOf, parseLine } from '@crystra/host-kit/arguments'
import type { Command, Invocation } from '@crystra/host-kit/dsh/commands'
import { keepSession } from '@crystra/host-kit/dsh/new-session'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Status } from '../charter.ts'
import { ensure } from '../errors.ts'
import { historyOf, requireCharter } from '../store.ts'
import { actionOf, draftOf, splitLine, USAGE } from '../typed-line.ts'
import { describeEntry, describeProgress, describeStatus } from '../wording.ts'
import { actAsPerson, approve, askApproval, type Desk, staff } from './consent.ts'
import { chooseCharter } from './governing.ts'
import { listHere } from './list.ts'

function keep({ ctx, turns }: Desk, agent: Agent, { charter: { charterId, contract } }: Status): void {
  keepSession(ctx, turns(), agent, contract.outcome, `This session holds ${charterId}.`)
}

async function run(desk: Desk, { agent, input, signal }: Invocation): Promise<string> {
  const { charters } = desk
  const { verb, named, line } = splitLine(input)
  if (verb === 'list' || verb === 'history') parseLine(line, {}, 0)
  const isJson = verb === 'status' && parseLine(line, { json: { type: 'boolean' } }, 0).values.json
  if (verb === 'help') return USAGE
  if (verb === 'list') return listHere(charters, agent)
  if (verb === 'draft') {
    const workspace = workspaceOf(agent)
    const typed = draftOf(line, (path) => existsSync(resolve(workspace, path)))
    const draft = await charters.createDraft({ sessionId: agent.id, isPerson: true }, workspace, typed)
    keep(desk, agent, draft)
    return `${describeStatus(draft)}\n\nNext: /charter approve --id ${draft.charter.charterId}`
  }
  if (verb === 'take-over') {
    const taken = await actAsPerson(desk, agent, named ?? line, { action: verb })
    keep(desk, agent, taken)
    return describeStatus(taken)
  }

  const charterId = await chooseCharter(charters, agent.id, named)
  // With no charter to speak of, a missing coordinator is the thing to say.
  if (!charterId) void charters.teams.coordinator
  if (verb === 'status' && !charterId)
    return `This session has no charter. ${await listHere(charters, agent)}\n${USAGE}`
  ensure(charterId, 'This session has no charter. Use /charter draft, or --id CHARTER.')
  if (verb === 'status') return (isJson ? JSON.stringify : describeStatus)(await charters.status(charterId))
  if (verb === 'history') return historyOf(charters.store, charterId).map(describeEntry).join('\n')
  let status: Status
  if (verb === 'approve')
    status = await (line
      ? approve(desk, agent, charterId, line)
      : askApproval(desk, agent, requireCharter(charters.store, charterId), signal))
  else if (verb === 'staff')
    status = await staff(desk, agent, charterId, line ? [oneOf('The extra role', line, ['assessor'] as const)] : [])
  else status = await actAsPerson(desk, agent, charterId, actionOf(verb, line))
  const mayStart = verb === 'approve' && status.charter.state === 'draft'
  return describeProgress(status) + (mayStart ? `\n\nNext: /charter activate --id ${charterId}` : '')
}

export const commandOf = (desk: Desk): Command => ({
  name: 'charter',
  description: 'Draft, approve and steer a work contract',
  hint: 'status | draft LEVEL OUTCOME | approve | activate | pause | close | help',
  run: (invocation) => run(desk, invocation),
})
