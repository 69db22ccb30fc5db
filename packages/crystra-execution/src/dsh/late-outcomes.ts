// A run can go on after its call in chat has ended: after a restart, behind a lock, or once it is answered elsewhere.
// The chat's log then says "waiting" or "Its outcome is unknown" for good, which would lead the model to run it again.
import { textOf } from '@crystra/host-kit/dsh/nested-call'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { eventsOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { outcomeForModel, renderForModel } from '../fronts/chat/model-outcome.ts'
import { headOfOutcome, subjectOfCall } from '../fronts/chat/run-call.ts'
import type { Crystra } from '../runs/crystra.ts'
import { findRun, frozenManifest, runBegunBy, statusOfRun } from '../runs/history.ts'
import { TOOL_NAME } from './job-turn.ts'

const LEAD =
  'This is how the workflow runs of this chat stand now. It replaces what their calls said earlier. ' +
  'Do not start one again, or redo its work, unless the user asks for a new run.'
const FINAL = ['succeeded', 'handed-back', 'cancelled']

/** Gives the status that the chat last showed the model for each of its runs. A call that was cut short showed none. */
function statusesTold(crystra: Crystra, agent: Agent): Map<string, string | undefined> {
  const told = new Map<string, string | undefined>()
  const calls = new Map<string, string>()
  for (const event of eventsOf(agent.session)) {
    if (event.type === 'tool/call' && event.data.name === TOOL_NAME) calls.set(event.data.callId, event.data.arguments)
    else if (event.type === 'tool/result') {
      const { source, content } = event.data.message
      const given = calls.get(source.callId)
      if (given === undefined) continue
      calls.delete(source.callId)
      const head = headOfOutcome(textOf(content.flatMap((block) => block.content)))
      const { workflow, run: resumed } = subjectOfCall(given)
      const run = head?.run ?? resumed ?? (workflow && runBegunBy(crystra, source.callId, workflow, agent.id)?.id)
      if (run) told.set(run, head?.status)
    } else if (event.type === 'user/message' && event.data.source.kind === 'plugin') {
      const [lead, ...outcomes] = textOf(event.data.content).split('\n')
      for (const head of lead === LEAD ? outcomes.map(headOfOutcome) : []) if (head) told.set(head.run, head.status)
    }
  }
  return told
}

function noticeOfChanges(crystra: Crystra, agent: Agent): UserMessage | undefined {
  const reports = [...statusesTold(crystra, agent)].flatMap(([id, told]) => {
    const run = FINAL.includes(told ?? '') ? undefined : findRun(crystra, id)
    return run && statusOfRun(crystra, run) !== told ? crystra.report(run) : []
  })
  if (reports.length === 0) return undefined
  const outcomes = reports.map((report) => outcomeForModel(report, frozenManifest(crystra, report.digest).bundle))
  const summary = `Crystra: ${reports.map(({ workflow, status }) => `${workflow} ${status}`).join(', ')}`
  return createUserMessage({
    content: [{ type: 'text', text: [LEAD, ...outcomes.map(renderForModel)].join('\n') }],
    source: { kind: 'plugin', plugin: 'crystra', form: 'notice', summary: summary.slice(0, 100).toWellFormed() },
  })
}

/** Tells the model, as its next turn begins, of each run that has moved on since it last heard. This wakes no model. */
export function reportLateOutcomes(ctx: Context, crystra: Crystra, turns: ScriptedTurns): void {
  ctx.on(
    'agent/pre-step',
    async ({ agent, messages, step }, next) => {
      const decision = await next()
      if (step !== 1 || decision.kind !== 'enter') return decision
      const typed = messages.find(({ source }) => source.kind === 'user')
      // A turn that a command began is Crystra's own, and reaches no model.
      if (!typed && messages.some(({ source }) => source.kind === 'plugin' && source.plugin === 'crystra'))
        return decision
      try {
        const notice = noticeOfChanges(crystra, agent)
        if (!notice || (typed && (await turns.isScripted(agent, typed)))) return decision
        return { ...decision, messages: [...decision.messages, notice] }
      } catch (error) {
        // A store that cannot be read must not take the chat down with it.
        ctx.logger.warn(`crystra: ${messageOf(error)}`)
        return decision
      }
    },
    { prepend: true },
  )
}
