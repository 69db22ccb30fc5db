import { createContext, type ReactNode, useContext } from 'react'
import { Badge } from '../parts.tsx'
import { useGraphText } from './texts.ts'
import type { GraphNote, Item } from './tree.ts'

interface Choice {
  current?: string
  /** The one node that Tab stops at. */
  tabStop?: string
  onOpen(id: string): void
}

export const ChoiceContext = createContext<Choice>({ onOpen() {} })

const MOST_NAMES = 6

const hasNote = ({ node }: Item, role: GraphNote['role']): boolean =>
  node.notes?.some((note) => note.role === role) ?? false

const isTestedFirst = ({ role }: GraphNote): boolean => role === 'each' || role === 'if'

const noteOf = ({ role, text }: GraphNote, key: number): ReactNode => (
  <span key={key} className="cx-node-note" data-role={role}>
    {text}
  </span>
)

/** What the lines into an item say, in words. An item that simply follows the one before it needs none. */
function useOrder({ after }: Item, before?: Item): string | undefined {
  const t = useGraphText()
  if (after.length === 0) return before && t('Starts at once, in parallel')
  if (after.length === 1 && after[0] === before) return undefined
  const names = after
    .slice(0, MOST_NAMES)
    .map(({ node }) => node.title)
    .join(', ')
  const count = after.length - MOST_NAMES
  return count > 0 ? t('After {names} and {count} more', { names, count }) : t('After {names}', { names })
}

interface NodeProps {
  item: Item
  /** The item that is read out before it, in a flow. */
  before?: Item
  /** What stands right under its button. */
  opened?: ReactNode
  /** The items inside it. */
  children?: ReactNode
}

/** A step's card, or a group's frame around its steps, with the way around it and the way back. */
export function Node({ item, before, opened, children }: NodeProps): ReactNode {
  const { current, tabStop, onOpen } = useContext(ChoiceContext)
  const { id, title, caption, detail, notes = [], shape, icon, status } = item.node
  const order = useOrder(item, before)
  const isGroup = item.inside.length > 0
  // A group's condition is tested after its steps, so it stands under them.
  const footnotes = notes.filter(({ role }) => isGroup && role === 'until')
  return (
    <>
      <div className="cx-step" data-group={isGroup || undefined} data-tone={status?.tone}>
        {hasNote(item, 'if') && <i className="cx-way-around" />}
        {(hasNote(item, 'until') || hasNote(item, 'each')) && <i className="cx-way-back" />}
        <button
          type="button"
          className="cx-node"
          data-id={id}
          data-shape={shape}
          aria-pressed={id === current}
          tabIndex={id === tabStop ? 0 : -1}
          onClick={() => onOpen(id)}
        >
          <span className="cx-node-title">
            {icon}
            <strong>{title}</strong>
            {status && <Badge tone={status.tone}>{status.text}</Badge>}
            <small>{caption}</small>
          </span>
          {notes.filter(isTestedFirst).map(noteOf)}
          {detail && <span className="cx-node-detail">{detail}</span>}
          {notes.filter((note) => !isTestedFirst(note) && !footnotes.includes(note)).map(noteOf)}
          {item.jumps.map(({ label = '', to }, index) => noteOf({ text: `${label} → ${to.title}` }, index))}
          {order && <span className="cx-node-note cx-node-order">{order}</span>}
        </button>
        {isGroup && opened}
        {children}
        {footnotes.map(noteOf)}
      </div>
      {!isGroup && opened}
    </>
  )
}
