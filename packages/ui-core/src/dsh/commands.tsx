import type { ReactNode } from 'react'
import { type HostTexts, recognizer } from '../recognize.ts'
import { ResultText } from '../result-text.tsx'
import { useOwnText } from '../texts.ts'
import { type BrowserContext, fillSlot } from './context.ts'
import { CopyButton } from './copy-button.tsx'
import { LINES } from './host-texts.ts'
import { translateQuestions } from './questions.tsx'
import { plainReport, Report, type Say } from './report.tsx'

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

/** Every command can refuse a line in these words. */
const sayRefusal = recognizer(LINES)

function CommandResult({ node, say }: { node: CommandNode; say?: Say }): ReactNode {
  const t = useOwnText()
  const { name, args, outcome } = node
  const line = `/${name}${args?.trimEnd() ?? ''}`
  const text = outcome?.text
  const isRunning = !outcome || text === 'Running.'
  const toChinese = say ?? (outcome?.kind === 'error' && text && sayRefusal(text) !== text ? sayRefusal : undefined)
  return (
    <div className="cx cx-card cx-result" data-outcome={outcome?.kind}>
      <header>
        <span>{line}</span>
        {text && !isRunning && <CopyButton text={text} label={t('Copy')} />}
      </header>
      {isRunning && <p>{t(outcome ? 'Started. The answer is below.' : 'Running…')}</p>}
      {text && !isRunning && (
        <pre role="group" aria-label={line} tabIndex={0} data-columns={HAS_COLUMNS.test(text)}>
          {toChinese ? (
            <Report text={text} toChinese={toChinese} />
          ) : (
            <ResultText command={name ?? ''} args={args ?? ''} text={text} />
          )}
        </pre>
      )}
    </div>
  )
}

/**
 * Shows these commands' results whole, where DSH shows one line, and nothing at all in a session with no turn. With `lines`,
 * the Chinese for each line that they can print, the results and the questions are shown as a `Report`. Those
 * lines are kept apart from the other host texts, since some are single words.
 */
export function showCommands(ctx: BrowserContext, names: string[], lines?: HostTexts): void {
  const toChinese = lines && recognizer({ ...LINES, ...lines })
  const View = ({ node }: { node: CommandNode }): ReactNode => <CommandResult node={node} say={toChinese} />
  for (const key of names) fillSlot(ctx, { name: 'conversation.chat.commandview', key }, View)
  if (toChinese)
    translateQuestions(ctx, { knows: (text) => toChinese(text) !== text, say: (text) => plainReport(text, toChinese) })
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
