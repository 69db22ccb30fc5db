import { shorten } from '@crystra/host-kit/text'
import { RE2JS } from 're2js'
import { memoize } from '../memoize.ts'
import { ValueError } from '../value-error.ts'
import { charge, currentWorkload } from './budget.ts'

/** The method of the library's engine through which every search reads its text. budget.test.ts pins it. */
interface Engine {
  executeEngine(input: { charSequence: unknown }, ...rest: unknown[]): unknown
}

const COSTS = { search: 12, compiling: 40, read: 0.4, readPerInstruction: 1 / 12, skipped: 1 / 64 }
/** A program of this size seldom follows more than a few paths at once. */
const ORDINARY_INSTRUCTIONS = 48

/** A text that charges for each character that is read. One search can end early, and many can read it all again. */
class ChargedText {
  readonly length: number
  private readonly text: string
  private readonly cost: number

  constructor(text: string, cost: number) {
    this.length = text.length
    this.text = text
    this.cost = cost
  }

  charCodeAt(at: number): number {
    charge(this.cost)
    return this.text.charCodeAt(at)
  }

  indexOf(part: string, from = 0): number {
    const found = this.text.indexOf(part, from)
    charge(((found < 0 ? this.length : found) - from) * COSTS.skipped)
    return found
  }
}

export const compileRegex = memoize((pattern) => RE2JS.compile(pattern))

const compileCharged = memoize((pattern) => {
  const regex = RE2JS.compile(pattern)
  const cost = COSTS.read + Math.max(0, regex.programSize() - ORDINARY_INSTRUCTIONS) * COSTS.readPerInstruction
  const engine = regex.re2() as unknown as Engine
  const execute = engine.executeEngine.bind(engine)
  engine.executeEngine = (input, ...rest) => {
    charge(COSTS.search)
    input.charSequence = new ChargedText(String(input.charSequence), cost)
    return execute(input, ...rest)
  }
  return regex
})

/** A run pays once for each pattern, whether or not this process has compiled it before, so that a replay agrees. */
function matcherOf(text: string, pattern: string): ReturnType<RE2JS['matcher']> {
  const { patterns } = currentWorkload()
  if (!patterns.has(pattern)) {
    charge(pattern.length * COSTS.compiling)
    charge(compileCharged(pattern).programSize() * COSTS.compiling)
    patterns.add(pattern)
  }
  return compileCharged(pattern).matcher(text)
}

export const matches = (text: string, pattern: string): boolean => matcherOf(text, pattern).find()

/** The first group of each match, or the whole match where the pattern has no group. */
export function* captures(text: string, pattern: string): Generator<string> {
  const matcher = matcherOf(text, pattern)
  while (matcher.find()) yield matcher.group(Math.min(1, matcher.groupCount())) ?? ''
}

export function capture(text: string, pattern: string): string {
  for (const found of captures(text, pattern)) return found
  throw new ValueError(`/${pattern}/ does not match ${JSON.stringify(shorten(text, 80))}`)
}
