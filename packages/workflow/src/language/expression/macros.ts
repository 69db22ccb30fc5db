// The macros that lower.ts puts into an expression, to charge for its work and to spare it work. None changes a result.
import type { ASTNode, Environment } from '@marcbachmann/cel-js'
import { charge, chargeFor, currentWorkload, refusalSoFar, refuse } from './budget.ts'
import { ERROR_COST } from './costs.ts'
import { LimitError } from './size.ts'

/** The variables in scope, as the library keeps them. */
interface Variables {
  forkWithVariable(name: string, type: unknown): Variables
  reuse(parent: Variables): Variables
  setIterValue(value: unknown, evaluator: Evaluator): Variables
}

interface Checker {
  check(node: ASTNode, variables: Variables): unknown
  getType(name: string): unknown
}

interface Evaluator {
  run(node: ASTNode, variables: Variables): unknown
}

interface Macro {
  /** By default, its type is that of its first argument. */
  typeCheck?(checker: Checker, macro: unknown, variables: Variables): unknown
  evaluate(evaluator: Evaluator, macro: unknown, variables: Variables): unknown
}

type Arguments = [ASTNode, ASTNode, ASTNode, ASTNode]

/** Scanning a shorter list is quicker than indexing it. */
const WORTH_INDEXING = 8
const INDEXING_COST = 6
const KEY_COST = 8

const isMapping = (value: unknown): boolean =>
  value instanceof Map ||
  (typeof value === 'object' && value !== null && [Object, undefined].includes(value.constructor as ObjectConstructor))

function chargeForError(error: unknown): void {
  if (error instanceof LimitError) refuse(() => error)
  else charge(ERROR_COST)
}

/** To tell a value's type, the library looks at the first item of a list, and at every key of a mapping. */
function chargeForGlance(value: unknown): void {
  if (Array.isArray(value)) chargeForGlance(value[0])
  else if (isMapping(value)) {
    const keys = Object.keys(value as object)
    charge(keys.length * KEY_COST)
    chargeForGlance((value as Record<string, unknown>)[keys[0] ?? ''])
  }
}

/** `read_(value, rate)`: the value, which an operator or a function is about to go through. */
const read = ([value, rate]: Arguments): Macro => ({
  evaluate(evaluator, _macro, variables) {
    const result = evaluator.run(value, variables)
    if (rate.args === 0) chargeForGlance(result)
    else chargeFor(result, Number(rate.args))
    return result
  },
})

/** `cost_(value, units, answer)`. Once a limit is passed, an `answer` other than null ends the loop around it. */
const cost = ([value, units, answer]: Arguments): Macro => ({
  evaluate(evaluator, _macro, variables) {
    if (answer.args !== null && refusalSoFar()) return answer.args
    try {
      charge(Number(units.args))
      return evaluator.run(value, variables)
    } catch (error) {
      chargeForError(error)
      throw error
    }
  },
})

/** `any_(value)` is `dyn(value)`, without the library's look through the keys of a mapping. */
const any = ([value]: Arguments): Macro => ({
  typeCheck: (checker, _macro, variables) => (checker.check(value, variables), checker.getType('dyn')),
  evaluate: (evaluator, _macro, variables) => evaluator.run(value, variables),
})

/** `once_(value, [names])`: the value, computed again only when one of the names that it reads has changed. */
function once([value, list]: Arguments): Macro {
  const source = value.input.slice(value.start, value.end)
  const names = list.args as ASTNode[]
  return {
    typeCheck: (checker, _macro, variables) => (checker.check(list, variables), checker.check(value, variables)),
    evaluate(evaluator, _macro, variables) {
      const from = names.map((name) => {
        try {
          return evaluator.run(name, variables)
        } catch (error) {
          return chargeForError(error)
        }
      })
      const { results } = currentWorkload()
      let last = results.get(source)
      if (!last?.from.every((earlier, index) => Object.is(earlier, from[index]))) {
        try {
          last = { from, value: evaluator.run(value, variables) }
        } catch (error) {
          if (error instanceof LimitError) throw error
          last = { from, error }
        }
        // A loop that a refusal has cut short gives a value that means nothing.
        charge(1)
        results.set(source, last)
      }
      if (last.error) throw last.error
      return last.value
    },
  }
}

/** Equal values have the same hash: an int and a double of one value too, and mappings in any order. */
function hashOf(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return `[${value.map(hashOf).join()}]`
  if (!isMapping(value)) return typeof value.valueOf() === 'object' ? null : hashOf(value.valueOf())
  const entries = [...(value instanceof Map ? value : Object.entries(value))]
  return `{${entries.map(([key, item]) => `${key}:${hashOf(item)}`).toSorted()}}`
}

/**
 * `candidates_(list, variable, key, sought)`: the items whose key may equal what is sought, in their order. The library
 * still compares them. Where a key is an error it gives the whole list, so the library reports that as it would have.
 */
function candidates([list, variable, key, sought]: Arguments): Macro {
  const keySource = key.input.slice(key.start, key.end)
  let inner: Variables
  return {
    typeCheck(checker, _macro, variables) {
      inner = variables.forkWithVariable(String(variable.args), checker.getType('dyn'))
      checker.check(key, inner)
      checker.check(sought, variables)
      return checker.check(list, variables)
    },
    evaluate(evaluator, _macro, variables) {
      const items = evaluator.run(list, variables)
      if (!Array.isArray(items) || items.length < WORTH_INDEXING) return items
      const { indexes } = currentWorkload()
      const byKey = indexes.get(items) ?? new Map<string, Map<unknown, unknown[]> | null>()
      let index = byKey.get(keySource)
      if (index === undefined) {
        indexes.set(items, byKey.set(keySource, null))
        return items
      }
      const hash = (node: ASTNode, scope: Variables): unknown => {
        const value = evaluator.run(node, scope)
        charge(INDEXING_COST)
        chargeFor(value, typeof value === 'object' ? INDEXING_COST : 1)
        return hashOf(value)
      }
      try {
        index ??= Map.groupBy(items, (item) => hash(key, inner.reuse(variables).setIterValue(item, evaluator)))
        byKey.set(keySource, index)
        return index.get(hash(sought, variables)) ?? []
      } catch (error) {
        chargeForError(error)
        return items
      }
    },
  }
}

/** `entry_(mapping, key)`: a mapping cut down to that key, since the library goes through all keys to tell its type. */
const entry = ([mapping, key]: Arguments): Macro => ({
  typeCheck: (checker, _macro, variables) => (checker.check(key, variables), checker.check(mapping, variables)),
  evaluate(evaluator, _macro, variables) {
    const value = evaluator.run(mapping, variables)
    if (!isMapping(value)) return value
    const name = evaluator.run(key, variables)
    if (typeof name !== 'string') return value
    const isThere = value instanceof Map ? value.has(name) : Object.hasOwn(value as object, name)
    return new Map(isThere ? [[name, true]] : [])
  },
})

const MACROS = {
  'read_(ast, ast)': read,
  'cost_(ast, ast, ast)': cost,
  'any_(ast)': any,
  'once_(ast, ast)': once,
  'candidates_(ast, ast, ast, ast)': candidates,
  'entry_(ast, ast)': entry,
}

export function registerMacros(environment: Environment): void {
  for (const [signature, expand] of Object.entries(MACROS)) {
    environment.registerFunction(`${signature}: dyn`, ({ args }: { args: Arguments }) => ({
      async: false,
      typeCheck: (checker: Checker, _macro: unknown, variables: Variables) => checker.check(args[0], variables),
      ...expand(args),
    }))
  }
}
