import { parseLine } from '@crystra/host-kit/arguments'
import type { Command } from '@crystra/host-kit/dsh/commands'
import { keepSession } from '@crystra/host-kit/dsh/new-session'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { whyNeeded } from '@crystra/host-kit/dsh/workstream-events'
import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionCoordinator, Workstream } from '../contract.ts'
import { chooseWorkstream, compose, describeThread, describeWorkstreams } from '../conversation.ts'
import { NAME, requireShape } from '../input.ts'
import { membersOf } from '../store/workstreams.ts'
import { typedMessage } from '../typed-message.ts'
import type { Courier } from './courier.ts'

const USAGE = `/workstream create [TITLE] [--as NAME]
/workstream join ID [--as NAME]
/workstream leave [ID] [--yes]
/workstream close [ID] [--yes]
/workstream list
/workstream send [--to NAME] [--in ID] [--request] [--wake] TEXT
/workstream show RECORD`

export function commandOf(
  ctx: Context,
  courier: Courier,
  service: SessionCoordinator,
  turns: () => ScriptedTurns,
): Command {
  /** The workstream to close or leave. If that would stop some work, the person is told first. */
  function chosen(verb: 'close' | 'leave', { id }: Agent, line: string): string {
    const { values, positionals } = parseLine(line, { yes: { type: 'boolean' } }, 1)
    const { workstreamId, state } = chooseWorkstream(courier.store, id, positionals[0], `${verb} ID`)
    const warning = state === 'open' && !values.yes && whyNeeded(ctx, workstreamId, verb === 'leave' ? id : undefined)
    if (warning)
      throw new UsageError(
        `${warning}\nNothing was changed. To do it anyway: /workstream ${verb} ${workstreamId} --yes`,
      )
    return workstreamId
  }

  function keep(agent: Agent, { workstreamId, title }: Workstream, name: string | undefined): void {
    const own = [name, title || workstreamId].filter(Boolean).join(': ')
    keepSession(ctx, turns(), agent, own, `This session is in the workstream ${workstreamId}.`)
  }

  const verbs: Record<string, (agent: Agent, line: string) => Promise<string> | string> = {
    async create(agent, line) {
      // After a title, a second word would be a part of a name, which cannot have one. Before it, it is the title.
      const { values, positionals } = parseLine(line, { as: { type: 'string', isOneWord: line.startsWith('--as') } })
      if (values.as !== undefined) requireShape('name', NAME, values.as)
      const { workstreamId } = await service.createWorkstream({ title: positionals.join(' ') })
      keep(agent, await service.attachSession(workstreamId, agent.id, { name: values.as }), values.as)
      return `Created ${workstreamId}. In another session: /workstream join ${workstreamId} --as NAME`
    },
    async join(agent, line) {
      const { values, positionals } = parseLine(line, { as: { type: 'string', isOneWord: true } }, 1)
      if (!positionals[0]) throw new UsageError('Name the workstream: /workstream join ID')
      const workstream = await service.attachSession(positionals[0], agent.id, { name: values.as })
      keep(agent, workstream, values.as)
      return `Joined ${workstream.workstreamId}.`
    },
    leave: async (agent, line) =>
      `Left ${(await service.detachSession(chosen('leave', agent, line), agent.id)).workstreamId}.`,
    close: async (agent, line) =>
      `Closed ${(await service.closeWorkstream(chosen('close', agent, line))).workstreamId}.`,
    async list({ id }, line) {
      parseLine(line, {}, 0)
      const health = await service.health()
      return (
        (health.status === 'degraded' ? `${health.reason}\n` : '') +
        describeWorkstreams(courier.store, id, courier.config.maxWakes, courier.markWaits)
      )
    },
    async send({ id }, line) {
      const idOf = (named: string | undefined): string =>
        chooseWorkstream(courier.store, id, named, 'send --in ID TEXT').workstreamId
      const typed = typedMessage(line, (named) => membersOf(courier.store, idOf(named)))
      const message = { ...typed, workstream: idOf(typed.workstream) }
      const { recordId } = await service.acceptCoordinationRecord(compose(courier.store, id, message))
      const waits = await courier.describeWaits(recordId)
      return [`Stored as ${recordId}. To follow it: /workstream show ${recordId}`, ...waits].join('\n')
    },
    show({ id }, line) {
      const [recordId] = parseLine(line, {}, 1).positionals
      if (!recordId) throw new UsageError('Name a record: /workstream show RECORD')
      return describeThread(courier.store, id, recordId, courier.markWaits)
    },
    help: () => USAGE,
  }

  return {
    name: 'workstream',
    description: 'Work with other sessions',
    hint: 'create | join ID | leave | list | send TEXT | show RECORD | help',
    run({ agent, input }) {
      const [, verb = '', line = ''] = /^(\S*)\s*([^]*)$/.exec(input) ?? []
      const run = Object.hasOwn(verbs, verb || 'list') ? verbs[verb || 'list'] : undefined
      if (!run) throw new UsageError(`"${verb}" is not one of these:\n${USAGE}`)
      if (verb === 'send') courier.notePerson(agent)
      return run(agent, line)
    },
  }
}
