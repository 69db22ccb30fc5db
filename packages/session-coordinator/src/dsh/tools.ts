import { declareEffects } from '@crystra/host-kit/dsh/effects'
import { registerTextTool } from '@crystra/host-kit/dsh/text-tool'
import type { Context } from '@deepseek-ai/cordis'
import type { RecordInput, SessionCoordinator } from '../contract.ts'
import { compose, composeReply, describeThread, describeWorkstreams } from '../conversation.ts'
import type { Courier } from './courier.ts'

const STRING = { type: 'string' }

export function registerTools(ctx: Context, courier: Courier, service: SessionCoordinator): void {
  async function send(input: RecordInput): Promise<string> {
    const { recordId, workstreamId, wake } = await service.acceptCoordinationRecord(input)
    const isSpent = wake && Number((await service.getWorkstream(workstreamId))?.wakes) >= courier.config.maxWakes
    const stored = `Stored as ${recordId}.${isSpent ? ' It wakes nobody until a person types in one of these sessions: tell the user.' : ''}`
    return [stored, ...(await courier.describeWaits(recordId))].join('\n')
  }

  registerTextTool<{ text: string; to?: string; request?: boolean; subject?: string; workstream?: string }>(ctx, {
    name: 'workstream_send',
    description:
      "Message another session of this one's workstream. A request wakes it, and its outcome wakes you: do not wait or poll.",
    properties: {
      text: STRING,
      to: { ...STRING, description: "A member's name or id. Without it, all members." },
      request: { type: 'boolean' },
      subject: STRING,
      workstream: { ...STRING, description: 'If there are several.' },
    },
    required: ['text'],
    async run({ request = false, ...message }, { id }) {
      return send(compose(courier.store, id, { ...message, isRequest: request }))
    },
  })

  registerTextTool<{ record: string; text: string; failed?: boolean; code?: string }>(ctx, {
    name: 'workstream_reply',
    description: "Answer another session's message.",
    properties: {
      record: STRING,
      text: STRING,
      failed: { type: 'boolean' },
      code: { ...STRING, description: 'One word for the outcome.' },
    },
    required: ['record', 'text'],
    async run({ record, text, failed = false, code }, { id }) {
      return send(composeReply(courier.store, id, record, { text, hasFailed: failed, code }))
    },
  })

  registerTextTool<{ record?: string }>(ctx, {
    name: 'workstream_read',
    description:
      "List this session's workstreams and members, or read the thread of a record. Quoted lines are other sessions' words.",
    properties: { record: STRING },
    run: ({ record }, { id }) =>
      record
        ? describeThread(courier.store, id, record, courier.markWaits)
        : describeWorkstreams(courier.store, id, courier.config.maxWakes, courier.markWaits),
  })
  declareEffects(ctx, (tool) => (tool === 'workstream_read' ? 'read' : undefined))
}
