// Rewrites an expression into the CEL that is evaluated. The library's `matches` backtracks, it has no ordering macros,
// it is stricter about types than JSON data allows, and it neither bounds its work nor avoids repeating it.
import type { ASTNode } from '@marcbachmann/cel-js'
import { costOf } from './costs.ts'
import { childrenOf, type Loop, loopOf, namesIn, ORDERINGS } from './syntax.ts'

/** The library's functions that can give a wrong value. Ours have the same name with "_" after it. */
const REPLACED = /^(?:matches|join|int|double|substring|indexOf|lastIndexOf|split|lowerAscii|upperAscii|size|contains)$/
/** The library's functions that take more than they should, each with our check of its argument. */
const ARGUMENT_CHECKS = new Map(Object.entries({ bytes: 'whole_', timestamp: 'instant_', duration: 'span_' }))
const ARITHMETIC = new Set(['+', '-', '*', '/', '%'])
/** The answer with which each loop that drops errors ends at once. */
const FINAL_ANSWERS = new Map(Object.entries({ all: 'false', exists: 'true' }))

/** The loops around a part of an expression, counted from the outside. The first is a step's `foreach` or `until`. */
interface Loops {
  /** The part is evaluated anew on each round of this loop. At 0, it is evaluated once. */
  depth: number
  /** The loop on whose rounds each variable changes. Other names do not change. */
  variables: ReadonlyMap<string, number>
}

const STEP_LOOP: Loops = {
  depth: 1,
  variables: new Map(['item', 'index', 'previous', 'result'].map((name) => [name, 1])),
}

const ownName = (name: string): string => (REPLACED.test(name) ? `${name}_` : name)
const isPath = (node: ASTNode): boolean => node.op === 'id' || (node.op === '.' && isPath(node.args[0]))
const depthOf = (node: ASTNode, { variables }: Loops): number =>
  Math.max(0, ...[...namesIn(node)].map((name) => variables.get(name.split('.')[0] ?? '') ?? 0))

/** What evaluating a part costs, leaving aside the size of its values. */
function unitsOf(node: ASTNode): number {
  const isCall = node.op === 'call' || node.op === 'rcall'
  const own = isCall ? costOf(node.args[0]).call : node.op === 'map' ? 12 : node.op === 'list' ? 4 : 1
  return childrenOf(node).reduce((units, child) => units + unitsOf(child), own)
}

/** Whether a part may be written twice. Doing so with a search inside a search would double the text at each level. */
const isPlain = (node: ASTNode): boolean => node.op !== 'in' && !loopOf(node) && childrenOf(node).every(isPlain)

export const lower = (root: ASTNode): string => `cost_(${lowerPart(root, STEP_LOOP)}, ${unitsOf(root)}, null)`

function lowerPart(node: ASTNode, loops: Loops): string {
  const depth = node.op === 'value' || isPath(node) || loops.depth === 0 ? loops.depth : depthOf(node, loops)
  if (depth >= loops.depth) return rewrite(node, loops)
  return `once_(${rewrite(node, { ...loops, depth })}, [${[...namesIn(node)].join(', ')}])`
}

function read(node: ASTNode, loops: Loops, rate = 1): string {
  const isSmall = node.op === 'value' && node.end - node.start < 64
  return isSmall ? lowerPart(node, loops) : `read_(${lowerPart(node, loops)}, ${rate.toFixed(2)})`
}

function rewrite(node: ASTNode, loops: Loops): string {
  const part = (child: ASTNode): string => lowerPart(child, loops)
  switch (node.op) {
    case 'value':
      return node.input.slice(node.start, node.end)
    case 'id':
      return node.args
    case '.':
    case '.?':
      return `${part(node.args[0])}${node.op}${node.args[1]}`
    case '[]':
    case '[?]':
      return `${part(node.args[0])}${node.op.slice(0, -1)}${read(node.args[1], loops)}]`
    case 'call': {
      const [name, args] = node.args
      // The library wants the path inside has(…) as it is written.
      if (name === 'has') return `has(${args.map((arg) => rewrite(arg, { ...loops, depth: 0 })).join(', ')})`
      const list = args.map((arg) => read(arg, loops, costOf(name).rate)).join(', ')
      const check = args.length === 1 && ARGUMENT_CHECKS.get(name)
      return check ? `${name}(${check}(${list}))` : `${ownName(name)}(${list})`
    }
    case 'rcall': {
      const [name, receiver, args] = node.args
      const loop = loopOf(node)
      if (loop) return rewriteLoop(loop, loops)
      const { rate } = costOf(name)
      const list = args.map((arg) => read(arg, loops, rate || 1)).join(', ')
      return `${read(receiver, loops, rate)}.${ownName(name)}(${list})`
    }
    case 'list':
      return `any_([${node.args.map(part).join(', ')}])`
    case 'map':
      return `{${node.args.map(([key, value]) => `${read(key, loops)}: ${part(value)}`).join(', ')}}`
    case '?:':
      return `(${part(node.args[0])} ? any_(${part(node.args[1])}) : any_(${part(node.args[2])}))`
    case '&&':
    case '||':
      return `(cost_(${part(node.args[0])}, 0, null) ${node.op} ${part(node.args[1])})`
    case '==':
    case '!=': {
      const [left, right] = node.args
      return `(${comparedWith(left, right, loops)} ${node.op} ${comparedWith(right, left, loops)})`
    }
    case 'in': {
      const [sought, among] = node.args
      const narrowed = isPlain(sought)
        ? `entry_(candidates_(${part(among)}, item_, item_, ${part(sought)}), ${part(sought)})`
        : part(among)
      return `(${read(sought, loops)} in read_(${narrowed}, 1.0))`
    }
    case '!_':
    case '-_':
      return `(${node.op[0]}${part(node.args)})`
    default: {
      const operation = `(${read(node.args[0], loops)} ${node.op} ${read(node.args[1], loops)})`
      return ARITHMETIC.has(node.op) ? `finite_${operation}` : operation
    }
  }
}

/** One side of an equality. Where the other is a number or a boolean as written, this one must not be the text of it. */
function comparedWith(side: ASTNode, other: ASTNode, loops: Loops): string {
  const value = read(side, loops, other.op === 'value' ? 0 : 1)
  const isConstant = other.op === 'value' && /^(?:bigint|number|boolean)$/.test(typeof other.args)
  return isConstant ? `comparable_(${value}, ${lowerPart(other, loops)})` : value
}

function rewriteLoop({ name, receiver, variable, body }: Loop, loops: Loops): string {
  const within = (depth: number): Loops['variables'] => new Map(loops.variables).set(variable, depth)
  if (name === 'bind') {
    const [value = receiver, ...rest] = body
    const inner = { ...loops, variables: within(depthOf(value, loops)) }
    const parts = [variable, lowerPart(value, loops), ...rest.map((part) => lowerPart(part, inner))]
    return `${lowerPart(receiver, loops)}.bind(${parts.join(', ')})`
  }
  const inner = { depth: loops.depth + 1, variables: within(loops.depth + 1) }
  const rounds = body.map(
    (part) => `cost_(${lowerPart(part, inner)}, ${unitsOf(part) + 1}, ${FINAL_ANSWERS.get(name) ?? 'null'})`,
  )
  const items = read(receiver, loops, 0)
  if (ORDERINGS.has(name))
    return `${name}_(read_(${items}.map(${variable}, [${rounds[0]}, ${variable}]), ${costOf(name).rate.toFixed(2)}))`
  const [key, sought] = searchIn(name, variable, body)
  const narrowed =
    key && sought
      ? `candidates_(${items}, ${variable}, cost_(${lowerPart(key, inner)}, ${unitsOf(key)}, null), ${lowerPart(sought, loops)})`
      : items
  return `${narrowed}.${name}(${variable}, ${rounds.join(', ')})`
}

/** Where a loop only looks for the items whose key equals a value, as `exists(y, y.id == x)` does: that key and value. */
function searchIn(name: string, variable: string, [condition, ...rest]: ASTNode[]): ASTNode[] {
  if (!condition || (name === 'map' && rest.length === 0)) return []
  const [equality, conjunction] = name === 'all' ? ['!=', '||'] : ['==', '&&']
  if (condition.op === conjunction) return searchIn(name, variable, [...childrenOf(condition).slice(0, 1), ...rest])
  if (condition.op !== equality || !isPlain(condition)) return []
  const sides = childrenOf(condition)
  const rootsIn = (side: ASTNode): Set<string> => new Set([...namesIn(side)].map((used) => used.split('.')[0] ?? ''))
  const key = sides.find((side) => rootsIn(side).size === 1 && rootsIn(side).has(variable))
  // A value as written is looked for only once, and comparing with it has a check of its own.
  const sought = sides.find((side) => side.op !== 'value' && !rootsIn(side).has(variable))
  return key && sought ? [key, sought] : []
}
