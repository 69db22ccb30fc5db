// An expression in words, put together from the words for its parts.
import { celEnvironment } from '@crystra/workflow/language/expression/environment'
import { type Loop, loopOf, namesIn } from '@crystra/workflow/language/expression/syntax'
import { wholeExpression } from '@crystra/workflow/language/expression/template'
import { conditionOf, describeCall } from './calls.ts'
import { enclosed, inPlace, isStatement, literal, type Meaning, say } from './meaning.ts'
import { callOf, fieldsOf, isList, isWhole, type Node, numberIn, textIn } from './nodes.ts'
import type { Wording } from './wordings.ts'

/** What the names in an expression stand for, which only its workflow knows. */
export interface Names {
  /** The words for a name such as `steps`, with the fields after it. */
  meaningOf(root: string, fields: string[]): Meaning | undefined
  /** The file that a step reads, if it reads one. */
  fileReadBy(step: string): Meaning | undefined
}

const ARITHMETIC = {
  '+': '{0} plus {1}',
  '-': '{0} minus {1}',
  '*': '{0} times {1}',
  '/': '{0} divided by {1}',
  '%': 'the remainder of {0} divided by {1}',
} as const

const COMPARISONS = {
  '==': '{0} is {1}',
  '!=': '{0} is not {1}',
  '<': '{0} is below {1}',
  '<=': '{0} is at most {1}',
  '>': '{0} is above {1}',
  '>=': '{0} is at least {1}',
  in: '{0} is among {1}',
} as const

const LOOPS: Record<string, Wording> = {
  filter: 'those of {0} where {1}',
  map: 'for each of {0}, {1}',
  minBy: 'the one of {0} where {1} is lowest',
  maxBy: 'the one of {0} where {1} is highest',
  sortBy: '{0}, sorted by {1}',
  exists: 'for some of {0}, {1}',
  exists_one: 'for exactly one of {0}, {1}',
  all: 'for all of {0}, {1}',
}

const TESTING_LOOPS = new Set(['filter', 'exists', 'exists_one', 'all'])
const TYPES = new Set(['string', 'int', 'double', 'bool', 'list', 'map', 'bytes', 'null_type'])
const CONDITIONS = new Set(['&&', '||', '!_', ...Object.keys(COMPARISONS)])

/** The search writes these two in several calls, and each is one idea to a reader. */
const HIGHEST_NUMBER = String.raw`.filter(x, x.matches(r"\d")).map(x, double(capture(x, r"\d+"))).maxBy(x, x)`
const TEXT_OF_READ = /^(?:steps\.(\w+)\.lines\.map\(x, x\.text\)|lines\(steps\.(\w+)\.text\))\.join\("\\n"\)$/

export const withFields = (owner: Meaning, fields: string[]): Meaning =>
  fields.length === 0 ? owner : say('the field {0} of {1}', fields.join('.'), owner)

const listOf = (items: Meaning[], wording: Wording): Meaning =>
  items.reduce((list, item) => inPlace(say(wording, list, item)))

class Describer {
  private readonly source: string
  private readonly names: Names
  /** The variables of the loops that enclose the part being described, outermost first. */
  private readonly variables: string[] = []
  /** What `cel.bind` has named so far. */
  private bound = new Map<string, Meaning>()

  constructor(source: string, names: Names) {
    this.source = source
    this.names = names
  }

  readonly describe = (node: Node): Meaning => {
    const meaning = this.meaningOf(node) || say('the value of {0}', this.sourceOf(node))
    const staysInPlace = CONDITIONS.has(node.op) || this.variables.some((name) => namesIn(node).has(name))
    return staysInPlace ? inPlace(meaning) : meaning
  }

  /** Describes a part that is true or false as a statement, which a bare value is not. */
  readonly condition = (node: Node): Meaning => {
    const meaning = this.describe(node)
    const { base, fields } = fieldsOf(node)
    const isValue = (base.op === 'id' || fields.length > 0) && !isStatement(meaning)
    return inPlace(isValue ? say('{0} is true', meaning) : meaning)
  }

  private sourceOf({ range }: Node): string {
    return this.source.slice(range.start, range.end)
  }

  private meaningOf(node: Node): Meaning | undefined {
    const describe = (part: Node): Meaning => enclosed(this.describe(part))
    const { base, fields } = fieldsOf(node)
    if (base.op === 'id') return this.named(base.args, fields)
    if (fields.length > 0) return withFields(describe(base), fields)
    const [loop, call] = [loopOf(node), callOf(node)]
    if (loop) return this.looped(loop, node)
    if (call) {
      const [, inPart, inWhole] = TEXT_OF_READ.exec(this.sourceOf(node)) ?? []
      const file = this.names.fileReadBy(inPart ?? inWhole ?? '')
      return file ?? conditionOf(node, true, describe) ?? describeCall(call.name, call.args, describe)
    }
    switch (node.op) {
      case 'value':
        if (node.args === null) return say('not set')
        return typeof node.args === 'string' ? literal(node.args) : String(node.args)
      case 'list':
        return node.args.length === 0 ? say('an empty list') : listOf(node.args.map(describe), '{0}, {1}')
      case 'map':
        if (node.args.length === 0) return say('an empty mapping')
        return say('a mapping in which {0}', this.entries(node.args))
      case '[]':
      case '[?]':
        return this.indexed(...node.args)
      case '-_':
        return numberIn(node)?.toString() ?? say('minus {0}', describe(node.args))
      case '!_':
        return conditionOf(node.args, false, describe) ?? say('it is not so that {0}', this.grouped(node.args))
      case '&&':
      case '||':
        return say(
          node.op === '&&' ? '{0} and {1}' : '{0} or {1}',
          ...node.args.map((side) => this.grouped(side, node.op)),
        )
      case '?:':
        return say('{1} if {0}, and otherwise {2}', this.condition(node.args[0]), ...node.args.slice(1).map(describe))
      case '/':
        return say(
          node.args.every(isWhole) ? '{0} divided by {1}, without the remainder' : ARITHMETIC['/'],
          ...node.args.map(describe),
        )
      case '+':
        return (
          this.joinedText(node) ??
          say(isList(node) ? '{0}, followed by {1}' : ARITHMETIC['+'], ...node.args.map(describe))
        )
      case '-':
      case '*':
      case '%':
        return say(ARITHMETIC[node.op], ...node.args.map(describe))
      case '==':
      case '!=':
      case '<':
      case '<=':
      case '>':
      case '>=':
      case 'in':
        return this.againstNothing(node.op, ...node.args) ?? say(COMPARISONS[node.op], ...node.args.map(describe))
      default:
        return undefined
    }
  }

  private named(root: string, fields: string[]): Meaning | undefined {
    if (!this.variables.includes(root)) {
      const value = this.bound.get(root)
      if (value !== undefined) return withFields(value, fields)
      return TYPES.has(root) ? root : this.names.meaningOf(root, fields)
    }
    if (root !== this.variables.at(-1)) return withFields(inPlace(say('the outer item')), fields)
    return fields.length === 0 ? say('it') : say('its {0}', fields.join('.'))
  }

  /** Brackets keep an "or" apart from the "and" or the "not" around it. */
  private grouped(node: Node, within?: string): Meaning {
    const isMixed = (node.op === '&&' || node.op === '||') && node.op !== within
    return isMixed ? inPlace(say('({0})', this.describe(node))) : this.condition(node)
  }

  private looped({ name, receiver, variable, body }: Loop, node: Node): Meaning | undefined {
    const [each, rest] = body
    if (name === 'bind' && each && rest) return this.withName(variable, each, rest)
    if (!each || body.length > 1 || !Object.hasOwn(LOOPS, name)) return undefined
    if (this.sourceOf(node).endsWith(HIGHEST_NUMBER)) {
      const numbered = loopOf(loopOf(receiver)?.receiver ?? receiver)?.receiver
      if (numbered) return say('the highest number in {0}, taking the first of each', this.describe(numbered))
    }
    const list = this.describe(receiver)
    const { base, fields } = fieldsOf(each)
    const isOfItem = base.op === 'id' && base.args === variable
    if (isOfItem && name === 'map' && fields.length > 0) return say('the {0} of each of {1}', fields.join('.'), list)
    this.variables.push(variable)
    const inner = TESTING_LOOPS.has(name) ? this.condition(each) : inPlace(this.describe(each))
    this.variables.pop()
    const isByItself = JSON.stringify(inner) === JSON.stringify(inPlace(say('it')))
    if (isByItself && (name === 'minBy' || name === 'maxBy'))
      return say(name === 'minBy' ? 'the lowest of {0}' : 'the highest of {0}', list)
    return say(LOOPS[name]!, list, inner)
  }

  private withName(name: string, value: Node, within: Node): Meaning {
    const outside = this.bound
    this.bound = new Map(outside).set(name, this.describe(value))
    const meaning = this.describe(within)
    this.bound = outside
    return meaning
  }

  private entries(pairs: [Node, Node][]): Meaning {
    const rows = pairs.map(([key, value]) => inPlace(say('{0} gives {1}', this.describe(key), this.describe(value))))
    return listOf(rows, '{0}, {1}')
  }

  private indexed(target: Node, key: Node): Meaning {
    const { describe } = this
    if (target.op === 'map' && target.args.length > 0)
      return say('chosen by {0}: {1}', describe(key), this.entries(target.args))
    const position = numberIn(key)
    if (position === undefined) return say('the entry of {0} for {1}', describe(target), describe(key))
    const { name, args = [] } = callOf(target) ?? {}
    if (name === 'split') return say('part {0} of {1}, cut at {2}', String(position + 1), ...args.map(describe))
    return say('item {0} of {1}', String(position + 1), describe(target))
  }

  /** A sum with a text in it is one text with holes. */
  private joinedText(node: Node): Meaning | undefined {
    const partsOf = (sum: Node): Node[] => (sum.op === '+' ? [...partsOf(sum.args[0]), sum.args[1]] : [sum])
    const parts = partsOf(node)
    if (!parts.some((part) => textIn(part) !== undefined || callOf(part)?.name === 'string') || parts.length < 2)
      return undefined
    const [literals, holes]: [string[], Meaning[]] = [[''], []]
    for (const part of parts) {
      const text = textIn(part)
      if (text === undefined) holes.push(this.describe(part))
      literals.push(text === undefined ? '' : `${literals.pop()}${text}`)
    }
    return { literals, holes }
  }

  /** Comparisons with zero or null that have plainer words of their own. */
  private againstNothing(sign: string, left: Node, right: Node): Meaning | undefined {
    if (sign === '!=' && right.op === 'value' && right.args === null) return say('{0} is set', this.describe(left))
    const { name, args: [first, second] = [] } = callOf(left) ?? {}
    if (numberIn(right) !== 0 || !first) return undefined
    if (name === 'size' && sign === '==') return say('there are none of {0}', this.describe(first))
    if (name === 'size' && sign === '>') return say('there are some of {0}', this.describe(first))
    if (name !== 'minutesBetween' || !second || (sign !== '>' && sign !== '<')) return undefined
    return say(
      sign === '>' ? '{0} is later than {1}' : '{0} is earlier than {1}',
      this.describe(second),
      this.describe(first),
    )
  }
}

export function describeExpression(source: string, names: Names): Meaning {
  return new Describer(source, names).describe(celEnvironment().parse(source).ast)
}

export function describeCondition(source: string, names: Names): Meaning {
  const bare = wholeExpression(source)?.source ?? source
  return new Describer(bare, names).condition(celEnvironment().parse(bare).ast)
}
