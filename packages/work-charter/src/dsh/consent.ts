// What only a person may do.
import { openSession } from '@crystra/host-kit/dsh/new-session'
import { confirm } from '@crystra/host-kit/dsh/questions'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { requirePerson } from '@crystra/host-kit/person'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Action, type Charter, type Role, ROLES, type Roles, type Status } from '../charter.ts'
import type { Charters } from '../charters.ts'
import { ensure } from '../errors.ts'
import { vacantRoles } from '../roles.ts'
import { requireCharter } from '../store.ts'
import { hashOf } from '../terms.ts'
import { revisionsOf } from '../transitions/index.ts'
import { SHORT_HASH } from '../transitions/lifecycle.ts'
import { describeTerms } from '../wording.ts'

export interface Desk {
  ctx: Context
  charters: Charters
  turns: () => ScriptedTurns
}

/** On the charter as it stands. An approval carries the hash of what was seen. */
export function actAsPerson({ charters }: Desk, agent: Agent, charterId: string, action: Action): Promise<Status> {
  requirePerson(`${action.action} a charter from here`)
  return charters.transition(
    { sessionId: agent.id, isPerson: true },
    charterId,
    revisionsOf(requireCharter(charters.store, charterId)),
    action,
  )
}

/** Creates a session for each role that has none, or whose session has left. */
export async function staff(desk: Desk, agent: Agent, charterId: string, more: Role[] = []): Promise<Status> {
  const { ctx, charters } = desk
  const charter = requireCharter(charters.store, charterId)
  const { target, workspace } = charter
  const members = (await charters.teams.membersOf(target)) ?? []
  const wanted = ROLES.filter((role) =>
    charter.roles[role] ? !members.includes(charter.roles[role]) : [...vacantRoles(charter), ...more].includes(role),
  )
  if (target.kind === 'session' || wanted.length === 0) return charters.status(charterId)
  requirePerson('create sessions')
  ensure(charter.state === 'draft' || charter.state === 'paused', 'Pause the charter first.')
  const { coordinator } = charters.teams
  const taken = (await coordinator.listWorkstreamSessions(target.workstreamId)).map(({ name }) => name)
  const roles: Roles = {}
  for (const role of wanted) {
    const session = await openSession(ctx, workspace, `${role}: ${charter.contract.outcome}`)
    await coordinator.attachSession(target.workstreamId, session.id, { name: taken.includes(role) ? undefined : role })
    // A session with no turn is neither stored nor listed.
    desk.turns().begin(session, `You are the ${role} of the work charter ${charterId}.`, {
      reply: () => ({ text: 'Waiting for a message.' }),
    })
    await session.whenIdle()
    await ctx.get('sessions')?.flush(session.session)
    roles[role] = session.id
  }
  return actAsPerson(desk, agent, charterId, { action: 'change-coordination', roles })
}

export async function approve(desk: Desk, agent: Agent, charterId: string, hash: string): Promise<Status> {
  await actAsPerson(desk, agent, charterId, { action: 'approve', hash })
  return staff(desk, agent, charterId)
}

async function requireYes(
  { ctx }: Desk,
  agent: Agent,
  charter: Charter,
  question: string,
  command: string,
  signal: AbortSignal,
): Promise<void> {
  const answer = await confirm(ctx, agent, question, describeTerms(charter), signal)
  ensure(answer !== false, 'The user said no.')
  ensure(answer, `${describeTerms(charter)}\n\nNobody answered. The user can run: /charter ${command}`)
}

export async function askApproval(desk: Desk, agent: Agent, charter: Charter, signal: AbortSignal): Promise<Status> {
  ensure(
    charter.state === 'draft' || charter.state === 'paused',
    `The charter is ${charter.state}, and needs no approval.`,
  )
  const hash = hashOf(charter)
  const vacant = vacantRoles(charter)
  const question =
    vacant.length > 0
      ? `Approve this work charter, and create a session for the ${vacant.join(' and the ')}?`
      : 'Approve this work charter?'
  await requireYes(
    desk,
    agent,
    charter,
    question,
    `approve ${hash.slice(0, SHORT_HASH)} --id ${charter.charterId}`,
    signal,
  )
  return approve(desk, agent, charter.charterId, hash)
}

export async function askTakeOver(desk: Desk, agent: Agent, charter: Charter, signal: AbortSignal): Promise<Status> {
  ensure(charter.level === 'L2', 'Only an L2 charter can be taken over.')
  await requireYes(
    desk,
    agent,
    charter,
    'Let this session take over this work charter?',
    `take-over ${charter.charterId}`,
    signal,
  )
  return actAsPerson(desk, agent, charter.charterId, { action: 'take-over' })
}
