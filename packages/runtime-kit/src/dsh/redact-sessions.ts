import '@crystra/host-kit/dsh/nested-call'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import type { Json } from '@crystra/host-kit/json'
import { REDACTED } from '@crystra/host-kit/redaction/mark'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { redactEvent } from '../guard/event.ts'
import { type Field, Redactor } from '../guard/redactor.ts'
import type { Kit } from '../kit.ts'

interface Log {
  append(type: string, data: Json, options?: { surfaceOp?: unknown }): object
}

/** The host sends its own copy of these, and requires the log's to be equal. */
const UNCHANGED = /^request\//

/** Requests and exports are built from the session log, so what is redacted on its way in reaches none of them. */
export function redactSessions(ctx: Context, kit: Kit): (text: string) => string {
  const isOn = (): boolean => kit.config.sandbox.sensitiveProtection
  let redactor: Redactor | undefined
  // The rules are large. They load beside the rest of the boot, and no step or call begins without them.
  const loaded = import('@crystra/host-kit/redaction').then(({ locate }) => {
    redactor = new Redactor(locate, process.env)
  })
  loaded.catch(() => {})
  const afterLoading = async <Value>(_: unknown, next: () => Promise<Value>): Promise<Value> => {
    if (!redactor && isOn()) await loaded
    return next()
  }
  ctx.on('agent/pre-step', afterLoading)
  ctx.on('tools/pre-execute', afterLoading)

  const redactFields = (fields: Field[]): string[] =>
    redactor?.fields(fields) ?? fields.map(({ key, text }) => (key === 'text' ? REDACTED : text))
  const redact = (text: string): string => (isOn() ? (redactor?.text(text) ?? REDACTED) : text)
  ctx.on('crystra/redact/1', redact)

  let isWrapped = false
  function wrapLogs(session: Session): void {
    if (isWrapped) return
    isWrapped = true
    // On the class, since a session may append before it is announced.
    ctx.effect(() =>
      wrap(Object.getPrototypeOf(session) as Log, 'append', (inner, [type, data, ...rest]) => {
        // A pruned result may differ from the logged one only by what was pruned.
        const isPruned = type === 'tool/result' && typeof rest[0]?.surfaceOp === 'object'
        if (!isOn() || isPruned || UNCHANGED.test(type)) return inner()
        const redacted = redactEvent(data, redactFields)
        if (redacted === data) return inner()
        const event = inner(type, redacted, ...rest)
        // The inbox queues what it gets back, and a workflow takes its inputs from the message as it was typed.
        return type === 'agent/inbox/spliced' ? { ...event, data } : event
      }),
    )
  }
  ctx.on('session/created', wrapLogs)
  ctx.get('sessions')?.list().forEach(wrapLogs)
  return redact
}
