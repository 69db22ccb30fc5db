import type { ReactNode } from 'react'
import { Badge, Muted } from '../parts.tsx'
import { ResultText } from '../result-text.tsx'
import { useOwnText } from '../texts.ts'
import { type BrowserContext, fillSlot } from './context.ts'

interface CommandNode {
  name: string | null
  args: string | null
  outcome: { kind: 'success' | 'error'; text?: string } | null
}

interface LogEvent {
  type: string
  seq: number
  data: { name?: string; commandId?: string }
}

/** A table scrolls sideways, where prose would wrap. */
const HAS_COLUMNS = /^\S+ {2,}\S+.* {2,}\S/m

function CommandResult({ node: { name, args, outcome } }: { node: CommandNode }): ReactNode {
  const t = useOwnText()
  const line = `/${name}${args?.trimEnd() ?? ''}`
  return (
    <div className={`cx cx-card cx-stack ${HAS_COLUMNS.test(outcome?.text ?? '') ? 'cx-columns-kept' : ''}`}>
      <Badge tone={outcome ? (outcome.kind === 'error' ? 'danger' : 'success') : 'primary'}>{line}</Badge>
      {outcome ? (
        outcome.text && (
          <pre className="cx-code" role="group" aria-label={line} tabIndex={0}>
            <ResultText command={name ?? ''} args={args ?? ''} text={outcome.text} />
          </pre>
        )
      ) : (
        <Muted>{t('Running…')}</Muted>
      )}
    </div>
  )
}

/** Shows these commands' results whole, where DSH shows one line, and nothing at all in a session with no turn. */
export function showCommands(ctx: BrowserContext, names: string[]): void {
  for (const key of names) fillSlot(ctx, { name: 'conversation.chat.commandview', key }, CommandResult)
  // Any chat node that is not a command makes DSH show the conversation. This one has nothing to draw.
  const kind = `command-anchor-${names[0]}`
  fillSlot(ctx, { name: 'conversation.chat.node', key: kind }, () => null)
  ctx.conversationEvents.register({
    kind,
    target: 'chat',
    match: ({ type, data }: LogEvent) =>
      type === 'command/run' && names.includes(data.name ?? '') ? { id: data.commandId, role: 'start' } : null,
    start: (_context: unknown, { event }: { event: LogEvent }) => event.seq,
    update: ({ state }: { state: number }) => state,
    buildViewNode: ({
      key,
      id,
      state,
      start,
    }: {
      key: string
      id: string
      state?: number
      start?: { location: unknown }
    }) =>
      state === undefined
        ? null
        : {
            key,
            kind,
            id,
            target: 'chat',
            anchorSeq: state - 0.1,
            location: start?.location ?? { kind: 'unresolved' },
            visibility: 'visible',
            data: {},
          },
  })
}
