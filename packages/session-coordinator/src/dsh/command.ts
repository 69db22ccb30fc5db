import { parseLine } from '@crystra/host-kit/arguments'
import type { Command } from '@crystra/host-kit/dsh/commands'
import { UsageError } from '@crystra/host-kit/errors'
import type { SessionCoordinator } from '../contract.ts'
import { chooseWorkstream, compose, describeThread, describeWorkstreams } from '../conversation.ts'
import { NAME, requireShape } from '../input.ts'
import type { Courier } from './courier.ts'

const USAGE = `/workstream create [TITLE] [--as NAME]
/workstream join ID [--as NAME]
/workstream leave [ID]
/workstream close [ID]
/workstream list
/workstream send [--to NAME] [--in ID] [--request] [--wake] TEXT
/workstream show RECORD`

const AS = { as: { type: 'string' } } as const
const SEND = {
  to: { type: 'string' },
  in: { type: 'string' },
  request: { type: 'boolean' },
  wake: { type: 'boolean' },
} as const
/** The text after them is taken as it was typed. */
const SEND_OPTIONS = /^(?:--(?:to|in)[ =]\s*\S+\s*|--\S+\s*)*/

export function commandOf(courier: Courier, service: SessionCoordinator): Command {
  const chosen = (sessionId: string, line: string): string =>
    chooseWorkstream(courier.store, sessionId, parseLine(line, {}, 1).positionals[0]).workstreamId

  const verbs: Record<string, (sessionId: string, line: string) => Promise<string> | string> = {
    async create(sessionId, line) {
      const { values, positionals } = parseLine(line, AS)
      if (values.as !== undefined) requireShape('name', NAME, values.as)
      const { workstreamId } = await service.createWorkstream({ title: positionals.join(' ') })
      await service.attachSession(workstreamId, sessionId, { name: values.as })
      return `Created ${workstreamId}. In another session: /workstream join ${workstreamId} --as NAME`
    },
    async join(sessionId, line) {
      const { values, positionals } = parseLine(line, AS, 1)
      if (!positionals[0]) throw new UsageError('Name the workstream: /workstream join ID')
      return `Joined ${(await service.attachSession(positionals[0], sessionId, { name: values.as })).workstreamId}.`
    },
    leave: async (sessionId, line) =>
      `Left ${(await service.detachSession(chosen(sessionId, line), sessionId)).workstreamId}.`,
    close: async (sessionId, line) =>
      `Closed ${(await service.closeWorkstream(chosen(sessionId, line))).workstreamId}.`,
    async list(sessionId) {
      const health = await service.health()
      return (
        (health.status === 'degraded' ? `${health.reason}\n` : '') +
        describeWorkstreams(courier.store, sessionId, courier.config.maxWakes)
      )
    },
    async send(sessionId, line) {
      const [options = ''] = SEND_OPTIONS.exec(line) ?? []
      const { to, in: workstream, request = false, wake } = parseLine(options, SEND, 0).values
      const text = line.slice(options.length).replace(/^"([^"]*)"$/, '$1')
      if (!text.trim()) throw new UsageError('There is no text to send.')
      // Sent as text, a late --to would reach everyone.
      if (!line.endsWith('"') && /\s--(?:to|in|request|wake)\b/.test(text))
        throw new UsageError('Options go before the text. To send these words, quote the text.')
      const { recordId } = await service.acceptCoordinationRecord(
        compose(courier.store, sessionId, { to, workstream, text, isRequest: request, wake }),
      )
      return `Stored as ${recordId}. To follow it: /workstream show ${recordId}`
    },
    show(sessionId, line) {
      if (!line) throw new UsageError('Name a record: /workstream show RECORD')
      return describeThread(courier.store, sessionId, line)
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
      return run(agent.id, line)
    },
  }
}
