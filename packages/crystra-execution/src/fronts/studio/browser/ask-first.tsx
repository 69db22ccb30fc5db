import { type Action, Button, HostText, Notice, Row, useAction } from '@crystra/ui-core'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { type RunText, useRunText } from './run-texts.ts'

/** Something that cannot be taken back, with what will follow from it. */
export interface Consequences {
  lines: (string | false)[]
  /** The error with which the run would end. */
  error?: string | null
  yes: RunText
  work(): Promise<unknown>
}

interface AskFirst extends Pick<Action, 'isBusy' | 'run'> {
  /** Asks before the work is done. A choice that turns out to be harmless does its work itself, and gives nothing. */
  ask(find: () => Consequences | Promise<Consequences | undefined>): void
  /** The question, or the last failure. It belongs under the buttons. */
  panel: ReactNode
}

function Confirmation({ asked, onYes, onNo }: { asked: Consequences; onYes(): void; onNo(): void }): ReactNode {
  const t = useRunText()
  const holder = useRef<HTMLDivElement>(null)
  const text = asked.lines.filter(Boolean).join('\n')
  useEffect(() => void holder.current?.scrollIntoView({ block: 'nearest' }), [asked])
  return (
    <div ref={holder} className="cx-stack" role="group" aria-label={text}>
      <Notice tone="warning">
        {text}
        {asked.error && '\n'}
        {asked.error && <HostText>{asked.error}</HostText>}
      </Notice>
      <Row>
        <Button size="sm" variant="outline" onClick={onYes}>
          {t(asked.yes)}
        </Button>
        {/* A second Enter must not confirm, so the focus goes to the way out. */}
        <Button size="sm" variant="outline" autoFocus onClick={onNo}>
          {t('Go back')}
        </Button>
      </Row>
    </div>
  )
}

/** The question is withdrawn when `about` changes, since it was put about the run as it stood then. */
export function useAskFirst(about: unknown): AskFirst {
  const action = useAction(about)
  const [open, setOpen] = useState<{ about: unknown; asked: Consequences | undefined }>()
  const asked = open?.about === about ? open?.asked : undefined
  function run(work: () => Promise<unknown>): void {
    setOpen(undefined)
    action.run(work)
  }
  return {
    isBusy: action.isBusy,
    run,
    ask: (find) => run(async () => setOpen({ about, asked: await find() })),
    panel: asked ? (
      <Confirmation asked={asked} onYes={() => run(asked.work)} onNo={() => setOpen(undefined)} />
    ) : (
      action.failure
    ),
  }
}
