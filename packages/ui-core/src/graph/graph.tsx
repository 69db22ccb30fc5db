import { Button, IconCloseOutline16 } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { Chart } from './chart.tsx'
import { buttonsIn, nodeToLookAt, useFollowed } from './follow.ts'
import { fittedLayoutOf } from './layout.ts'
import { ChoiceContext, Node } from './node.tsx'
import { useGraphText } from './texts.ts'
import { type Block, type GraphNode, type Link, treeOf } from './tree.ts'

export interface GraphPanel {
  title: string
  body: ReactNode
}

interface GraphProps {
  label: string
  nodes: GraphNode[]
  links: Link[]
  /** It shows an order of steps, with one beginning and one end. */
  isFlow?: boolean
  current?: string
  onOpen?(id: string): void
  /** What a click on a node shows. */
  panelOf?(id: string): GraphPanel | undefined
}

/** The room that a chart leaves at its sides, for padding and a scrollbar. */
const MARGINS = 64

/** Nodes and links as a chart or, where that has no room, as a nested list. It is one stop for Tab. */
export function Graph({ label, nodes, links, isFlow = false, current, onOpen, panelOf }: GraphProps): ReactNode {
  const t = useGraphText()
  const root = useRef<HTMLDivElement>(null)
  const view = useRef<HTMLDivElement>(null)
  const [room, setRoom] = useState<number>()
  const [opened, setOpened] = useState<string>()
  const [focused, setFocused] = useState<string>()
  const tree = useMemo(() => treeOf(nodes, links), [nodes, links])
  const layout = useMemo(() => fittedLayoutOf(tree, (room ?? 0) - MARGINS, isFlow), [tree, room, isFlow])
  const buttonOf = (id?: string): HTMLElement | undefined =>
    buttonsIn(root.current).find(({ dataset }) => dataset.id === id)

  useLayoutEffect(() => {
    const measure = (): void => setRoom(root.current?.offsetWidth)
    const observer = new ResizeObserver(measure)
    if (root.current) observer.observe(root.current)
    measure()
    return () => observer.disconnect()
  }, [])
  const form = room === undefined ? undefined : layout ? 'chart' : 'list'
  useFollowed(view, opened ?? current ?? nodeToLookAt(nodes), form)
  // The panel closes when the page selects something else.
  useEffect(() => setOpened((id) => (id === current ? id : undefined)), [current])
  useEffect(() => {
    if (opened === undefined) return
    for (const element of [root.current?.querySelector('.cx-graph-panel'), root.current, buttonOf(opened)])
      element?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [opened])

  function close(): void {
    buttonOf(opened)?.focus()
    setOpened(undefined)
  }

  const shown = opened === undefined ? undefined : panelOf?.(opened)
  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return
    const buttons = buttonsIn(root.current)
    const at = buttons.indexOf(event.target as HTMLElement)
    const moves = {
      ArrowDown: at + 1,
      ArrowRight: at + 1,
      ArrowUp: at - 1,
      ArrowLeft: at - 1,
      Home: 0,
      End: buttons.length - 1,
    }
    const next = at < 0 ? undefined : buttons[moves[event.key as keyof typeof moves]]
    if (event.key === 'Escape' && shown) close()
    else if (next) {
      next.focus()
      setFocused(next.dataset.id)
    } else return
    // Escape would also close the page, and an arrow would also scroll it.
    event.preventDefault()
    event.stopPropagation()
  }

  const panel = shown && (
    <section key={opened} className="cx-graph-panel" aria-label={shown.title}>
      <header>
        <strong>{shown.title}</strong>
        <Button size="sm" aria-label={`${t('Close')} ${shown.title}`} icon={<IconCloseOutline16 />} onClick={close} />
      </header>
      {shown.body}
    </section>
  )
  const listOf = (block: Block): ReactNode => (
    <ul className="cx-steps">
      {block.map((item, index) => (
        <li key={item.node.id}>
          <Node item={item} before={isFlow ? block[index - 1] : undefined} opened={item.node.id === opened && panel}>
            {item.inside.length > 0 && listOf(item.inside)}
          </Node>
        </li>
      ))}
    </ul>
  )
  const choice = {
    current: shown ? opened : current,
    tabStop: [focused, current].find((id) => nodes.some((node) => node.id === id)) ?? tree[0]?.node.id,
    onOpen(id: string): void {
      setFocused(id)
      setOpened(id)
      onOpen?.(id)
    },
  }
  return (
    <div ref={root} className="cx-graph" data-as={form} role="group" aria-label={label} onKeyDown={onKeyDown}>
      <ChoiceContext.Provider value={choice}>
        <div ref={view} className="cx-graph-view">
          {layout ? <Chart layout={layout} /> : form && listOf(tree)}
        </div>
        {layout && panel}
      </ChoiceContext.Provider>
    </div>
  )
}

/** Lines of a file, each with its number. The numbers are left out of a copy. */
export const NumberedLines = ({
  label,
  lines,
  first,
}: {
  label: string
  lines: string[]
  first: number
}): ReactNode => (
  <pre className="cx-code cx-numbered" role="group" aria-label={label} tabIndex={0}>
    {lines.map((line, index) => (
      <span key={index} data-line={first + index}>
        {`${line}\n`}
      </span>
    ))}
  </pre>
)
