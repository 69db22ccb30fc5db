import { createElement, type KeyboardEvent, type ReactNode, useId } from 'react'

export interface Shape {
  tag: string
  props?: Record<string, string | number>
  children?: (Shape | string)[]
}

interface DrawingProps {
  label: string
  /** The host must have checked that it is inert. */
  root: Shape
  /** What choosing the node with an id does. */
  choices?: Map<string, () => void>
}

const SMALLEST_TEXT = 11

function smallestFontIn(shape: Shape | string): number {
  if (typeof shape === 'string') return Infinity
  const size = /^([\d.]+)(?:px)?$/.exec(String(shape.props?.fontSize ?? shape.props?.['font-size']))?.[1]
  return Math.min(Number(size) || Infinity, ...(shape.children ?? []).map(smallestFontIn))
}

/** A drawing is never shrunk to fit: it scrolls. One with tiny text is enlarged until that can be read. */
function readableSize(root: Shape): Shape['props'] {
  const [, , width, height] = String(root.props?.viewBox)
    .trim()
    .split(/[\s,]+/)
    .map(Number)
  const scale = Math.max(1, SMALLEST_TEXT / smallestFontIn(root))
  return width && height ? { width: width * scale, height: height * scale } : {}
}

export function Drawing({ label, root, choices }: DrawingProps): ReactNode {
  // Its ids must not meet the page's.
  const prefix = useId().replace(/\W/g, '')
  function draw(node: Shape | string, key: number): ReactNode {
    if (typeof node === 'string') return node
    const { id, ...given } = node.props ?? {}
    const props = Object.entries(given).map(([name, value]) => [
      name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
      String(value).replaceAll('url(#', `url(#${prefix}`),
    ])
    const choose = choices?.get(String(id))
    const button = choose && {
      role: 'button',
      tabIndex: 0,
      onClick: choose,
      onKeyDown: ({ key: pressed }: KeyboardEvent) => pressed === 'Enter' && choose(),
    }
    return createElement(
      node.tag,
      { ...Object.fromEntries(props), key, ...(id !== undefined && { id: prefix + id }), ...button },
      node.children?.map(draw),
    )
  }
  return (
    <div className="cx-drawing" role="group" aria-label={label} tabIndex={0}>
      {draw({ ...root, props: { ...root.props, ...readableSize(root) } }, 0)}
    </div>
  )
}
