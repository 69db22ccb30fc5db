import '@crystra/host-kit/dsh/nested-call'
import { eventsOf } from '@crystra/host-kit/dsh/sessions'
import { wrapClass } from '@crystra/host-kit/dsh/wrap'
import type { Json } from '@crystra/host-kit/json'
import type { Field } from '@crystra/host-kit/redaction/fields'
import { REDACTED } from '@crystra/host-kit/redaction/mark'
import { inAgreement, type LoggedEvent, REPEATS_EARLIER } from '@crystra/host-kit/session-log/agreement'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { redactEvent } from '../guard/event.ts'
import type { Redactor, Sources } from '../guard/redactor.ts'
import type { Kit } from '../kit.ts'
import { exemptSecretsOf } from './exempt-paths.ts'
import { secretsOutOfView } from './file-content.ts'
import { keepQueuedMessages } from './queued-messages.ts'

/** Redacts the result of a call. */
export type RedactResult = (text: string, exec: ToolExecution) => string

/** The host requires these to equal its own copy, or the logged messages that they were built from. */
const UNCHANGED = /^(?:request\/|session\/title-llm-request$)/

/** Requests and exports are built from the session log, so what is redacted on its way in reaches none of them. */
export function redactSessions(ctx: Context, kit: Kit): RedactResult {
  const isOn = (): boolean => kit.config.sandbox.sensitiveProtection
  let redactor: Redactor | undefined
  const loaded = kit.redactor.then((ready) => void (redactor = ready))
  loaded.catch(() => {})
  // No step or call begins without the rules.
  const afterLoading = async <Value>(_: unknown, next: () => Promise<Value>): Promise<Value> => {
    if (!redactor && isOn()) await loaded
    return next()
  }
  ctx.on('agent/pre-step', afterLoading)
  ctx.on('tools/pre-execute', afterLoading)
  ctx.on('crystra/redact/1', (text) => (isOn() ? (redactor?.text(text) ?? REDACTED) : text))
  ctx.on('crystra/secret-call/1', ({ secrets }) => redactor?.declare(secrets))

  /** By call, from when its result is made until that is logged. */
  const sourcesByCall = new Map<string, Sources>()
  function takeSources(result: Json): Sources | undefined {
    const callId = String(Object(result).message?.source?.callId)
    const sources = sourcesByCall.get(callId)
    sourcesByCall.delete(callId)
    return sources
  }

  const keepQueued = keepQueuedMessages(ctx, kit)
  let isWrapped = false
  function wrapLogs(session: Session): void {
    if (isWrapped) return
    isWrapped = true
    // On the class, since a session may append before it is announced.
    const prototype: object = Object.getPrototypeOf(session)
    wrapClass(ctx, prototype, 'Session.append', 'redaction', (inner, [type, data, ...rest], self) => {
      // A pruned result may differ from the logged one only by what was pruned.
      const isPruned = type === 'tool/result' && typeof rest[0]?.surfaceOp === 'object'
      if (!isOn() || isPruned || UNCHANGED.test(type)) return inner()
      const sources = type === 'tool/result' ? takeSources(data) : undefined
      const redactFields = (fields: Field[]): string[] =>
        redactor?.fields(fields, sources) ?? fields.map(({ key, text }) => (key === 'text' ? REDACTED : text))
      const redacted = redactEvent(data, redactFields)
      if (REPEATS_EARLIER.test(type)) {
        const event = { type, data: redacted, sourceEventSeqs: rest[0]?.sourceEventSeqs } as LoggedEvent
        const agreed = inAgreement(event, eventsOf(self as Session) as readonly LoggedEvent[])
        const { sourceEventSeqs } = agreed
        return sourceEventSeqs
          ? inner(type, agreed.data, { ...rest[0], sourceEventSeqs })
          : inner(type, agreed.data, ...rest)
      }
      if (redacted === data) return inner()
      if (type !== 'agent/inbox/spliced') return inner(type, redacted, ...rest)
      keepQueued(data, redacted)
      // The inbox queues what it gets back, and a workflow takes its inputs from the message as it was typed.
      return { ...inner(type, redacted, ...rest), data }
    })
  }
  ctx.on('session/created', wrapLogs)
  ctx.get('sessions')?.list().forEach(wrapLogs)

  return (text, exec) => {
    if (!isOn()) return text
    if (!redactor) return REDACTED
    const sources = { exempt: exemptSecretsOf(kit, redactor, exec, text), known: secretsOutOfView(redactor, exec) }
    if (sources.exempt.size + sources.known.length > 0) sourcesByCall.set(exec.callId, sources)
    return redactor.text(text, sources)
  }
}
