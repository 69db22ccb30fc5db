import { Button, IconCloseOutline16 } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { useOwnText } from './texts.ts'

const LONG_TEXT = 'textarea, .cm-editor'

/**
 * The second click of a double click, or a key that is held, would press whatever has appeared where the first one
 * landed.
 */
function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  const isRepeat = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1
  const target = event.target as Element
  if (!isRepeat || target.closest(LONG_TEXT)) return
  event.preventDefault()
  event.stopPropagation()
}

/** People press Escape while they write, to close a list or out of habit, and do not mean to leave the page. */
function stayWhileWriting(event: KeyboardEvent): void {
  if (event.key === 'Escape' && (event.target as Element).closest(LONG_TEXT)) event.preventDefault()
}

const ONE_PRESS_AT_A_TIME = { onClickCapture: ignoreRepeat, onKeyDownCapture: ignoreRepeat }

/** A strip above the composer, for the slot `conversation.input.dock`. It never takes the focus. */
export const Dock = ({ label, children }: { label: string; children: ReactNode }): ReactNode => (
  <section className="cx cx-dock cx-stack" aria-label={label} {...ONE_PRESS_AT_A_TIME}>
    {children}
  </section>
)

interface PageProps {
  title: string
  onClose(): void
  /** Over the app, rather than in its place. */
  isSheet?: boolean
  children: ReactNode
}

/** A native dialog, which traps the focus, gives it back, and closes on Escape outside a long text. */
export function Page({ title, onClose, isSheet, children }: PageProps): ReactNode {
  const t = useOwnText()
  const dialog = useRef<HTMLDialogElement>(null)
  // Read before anything inside takes the focus.
  const [opener] = useState(document.activeElement as HTMLElement | null)
  useEffect(() => {
    dialog.current?.showModal()
    // The browser gives the focus back only when the dialog is closed, and not when Back removes it.
    return () => opener?.focus()
  }, [opener])
  return (
    <dialog
      ref={dialog}
      className="cx cx-page"
      data-sheet={isSheet}
      aria-label={title}
      onClose={onClose}
      onKeyDown={stayWhileWriting}
      {...ONE_PRESS_AT_A_TIME}
    >
      <header className="cx-row">
        <h1>{title}</h1>
        <span className="cx-spacer" />
        <Button
          size="sm"
          aria-label={t('Close')}
          icon={<IconCloseOutline16 />}
          onClick={() => dialog.current?.close()}
        />
      </header>
      <div className="cx-body cx-stack">{children}</div>
    </dialog>
  )
}

/** Content in one of the host's own frames: a session's tab or a settings page. */
export const Pane = ({ isTab, children }: { isTab?: boolean; children: ReactNode }): ReactNode => (
  <div className={isTab ? 'cx cx-body cx-stack cx-tab-pane' : 'cx cx-stack'} {...ONE_PRESS_AT_A_TIME}>
    {children}
  </div>
)

interface SidebarButtonProps {
  label: string
  icon: ReactNode
  wide: boolean
  count?: number
  /** What the count means, for those who cannot see it. */
  countLabel?: string
  onClick(): void
}

export function SidebarButton({ label, icon, wide, count = 0, countLabel, onClick }: SidebarButtonProps): ReactNode {
  const name = count > 0 ? `${label}: ${countLabel ?? count}` : label
  return (
    <button type="button" className="cx cx-sidebar-button" data-wide={wide} title={name} onClick={onClick}>
      {icon}
      <span className={wide ? undefined : 'cx-unseen'}>{label}</span>
      {count > 0 && (
        <>
          <span className="cx-count" aria-hidden>
            {count}
          </span>
          <span className="cx-unseen">{countLabel ?? count}</span>
        </>
      )}
    </button>
  )
}
