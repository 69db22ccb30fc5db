import { isObject } from '@crystra/host-kit/json'

const TAGS = new Set(
  'svg g defs marker path rect circle ellipse line polyline polygon text tspan title desc'.split(' '),
)
const PROPS = new Set(
  `id xmlns viewBox width height x y x1 x2 y1 y2 cx cy r rx ry dx dy d points transform preserveAspectRatio opacity fill fillOpacity
  fillRule stroke strokeWidth strokeOpacity strokeDasharray strokeLinecap strokeLinejoin fontSize fontWeight fontFamily textAnchor
  dominantBaseline markerStart markerMid markerEnd markerWidth markerHeight markerUnits refX refY orient`.split(/\s+/),
)
/** The functions that load nothing. */
const INERT_CALL =
  /\b(?:(?:rgba?|hsla?|translate|scale|rotate|matrix|skew[XY])\([^()]*\)|var\(--[\w-]+\)|url\(#[\w-]+\))/g
const MOST = { nodes: 5000, depth: 32 }

const camel = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())

/** Says why a diagram is not inert SVG. A safe one has no fault. */
export function drawingFault(root: unknown): string | undefined {
  if (!isObject(root) || root.tag !== 'svg') return 'does not begin with an "svg"'
  const queue: [node: unknown, depth: number][] = [[root, 1]]
  for (const [node, depth] of queue) {
    if (typeof node === 'string') continue
    if (!isObject(node) || typeof node.tag !== 'string' || !TAGS.has(node.tag))
      return `has an element that is not inert, ${JSON.stringify(Object(node).tag)}`
    const { props = {}, children = [] } = node
    if (!isObject(props) || !Array.isArray(children)) return `has a "${node.tag}" that is not {tag, props, children}`
    for (const [name, value] of Object.entries(props)) {
      const isInert =
        typeof value === 'number' ||
        (typeof value === 'string' && value.length <= 20_000 && !/[(\\]/.test(value.replace(INERT_CALL, '')))
      if (!PROPS.has(camel(name)) || !isInert) return `has a property that is not inert, "${name}"`
    }
    if (depth > MOST.depth || queue.length + children.length > MOST.nodes)
      return `has over ${MOST.nodes} nodes or ${MOST.depth} levels`
    for (const child of children) queue.push([child, depth + 1])
  }
  return undefined
}
