import { messageOf } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { ASTNode } from '@marcbachmann/cel-js'
import { ValueError } from '../value-error.ts'
import { memoize } from '../memoize.ts'
import { didYouMean } from '../suggest.ts'
import { allowForReading, chargeForResult, refusalSoFar, RunLimitError, withBudget } from './budget.ts'
import { celEnvironment, functionNames } from './environment.ts'
import { lower } from './lower.ts'
import { compileRegex } from './patterns.ts'
import { childrenOf, type Reference, referencesOf } from './syntax.ts'
import { toCel, toResult } from './values.ts'

/** Gives the value of a name. For `steps` and `errors`, `id` says which step's. */
export type Lookup = (root: string, id?: string) => Json | undefined

export interface Expression {
  source: string
  references: Reference[]
  /** The result's CEL type. Throws what the type checker finds. */
  check(): string
  evaluate(lookup: Lookup): Json
}

export class ExpressionError extends ValueError {
  readonly source: string
  /** The run as a whole has done too much, so neither `optional` nor `retry` may go on from it. */
  readonly endsRun = refusalSoFar() instanceof RunLimitError

  constructor(source: string, reason: string) {
    super(source === '' ? 'The expression is empty.' : `In "${shorten(source, 160)}": ${reason}`)
    this.source = source
  }
}

export const compileExpression = memoize((source): Expression => {
  const explained = <Result>(act: () => Result): Result => {
    try {
      return act()
    } catch (error) {
      throw new ExpressionError(source, explain(refusalSoFar() ?? error))
    }
  }
  const { ast } = explained(() => celEnvironment().parse(source))
  const program = explained(() => celEnvironment().parse(lower(ast)))
  const references = referencesOf(ast)
  return {
    source,
    references,
    check: () =>
      explained(() => {
        checkPatterns(ast)
        const { error, type = 'dyn' } = program.check()
        if (error) throw error
        return type
      }),
    evaluate: (lookup) =>
      withBudget(() =>
        explained(() => {
          const value: unknown = program(contextFor(references, lookup))
          chargeForResult(value)
          return toResult(value)
        }),
      ),
  }
})

export function evaluateCondition(condition: string | boolean, lookup: Lookup): boolean {
  const value = typeof condition === 'boolean' ? condition : compileExpression(condition).evaluate(lookup)
  if (typeof value === 'boolean') return value
  throw new ValueError(`"${condition}" must be true or false, but it is ${shorten(JSON.stringify(value), 60)}.`)
}

/** Only what the expression names, so that its cost does not grow with the run. */
function contextFor(references: Reference[], lookup: Lookup): Map<string, unknown> {
  const context = new Map<string, unknown>()
  const read = new Map<string, unknown>()
  for (const {
    root,
    fields: [id = ''],
  } of references) {
    if (root !== 'steps' && root !== 'errors') {
      const value = lookup(root)
      if (value !== undefined) context.set(root, toCel(value))
      // A value that grows on each round must not raise its own limit.
      if (root !== 'previous') read.set(root, value)
      continue
    }
    const byId = (context.get(root) ?? new Map()) as Map<string, unknown>
    context.set(root, byId)
    const value = lookup(root, id)
    // Both has(errors.x) and errors.x != null ask whether x failed.
    const absent = root === 'errors' && value === null && references.some((other) => probesError(other, id))
    if (value !== undefined && !absent) byId.set(id, toCel(value))
    read.set(`${root}.${id}`, value)
  }
  allowForReading([...read.values()])
  return context
}

function probesError({ root, fields, probed }: Reference, id: string): boolean {
  return probed && root === 'errors' && fields[0] === id
}

function checkPatterns(node: ASTNode): void {
  if ((node.op === 'call' || node.op === 'rcall') && /^(matches|capture|captureAll)$/.test(node.args[0])) {
    const pattern = childrenOf(node).at(-1)
    if (pattern?.op === 'value' && typeof pattern.args === 'string') compileRegex(pattern.args)
  }
  childrenOf(node).forEach(checkPatterns)
}

function explain(error: unknown): string {
  const summary = ((error as { summary?: string }).summary ?? messageOf(error)).replaceAll('_(', '(')
  const name = /no matching overload for '(?:[^(]*\.)?(\w+)\(/.exec(summary)?.[1]
  if (name && !functionNames().includes(name))
    return `there is no function "${name}".${didYouMean(name, functionNames())}`
  if (summary.startsWith('Invalid escape')) return `${summary}. Write a pattern as a raw string: r"\\d+".`
  if (summary === 'Unexpected character: $') return 'this is an expression already. Remove the ${{ }} inside it.'
  if (/overload: .*string.* \+ |overload: .* \+ .*string/.test(summary))
    return `${summary}. Turn a value into text with string(…) or toJson(…).`
  if (summary.startsWith('Logical operator')) return `${summary}. For a default, write x == null ? "default" : x.`
  return `${summary}.`
}
