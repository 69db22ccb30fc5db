import { isDeepStrictEqual } from 'node:util'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { defined, distinct, isScalar } from '../../evidence/leaves.ts'
import { fromPlain, WORD_CLOSE, WORD_OPEN } from '../../evidence/lessons/command.ts'
import { fieldsOf } from './fields.ts'
import { withExactItems } from './filters.ts'
import { keptAsText } from './kept-as-text.ts'
import { piecesOf, type Texts } from './pieces.ts'
import { rewritesOf } from './rewrites.ts'
import type { Scope } from './scope.ts'
import {
  costAs,
  derive,
  guarded,
  isFromStep,
  isInput,
  literal,
  RIVALS_DIFFER,
  sampleOf,
  type Term,
  type Value,
  withRivals,
} from './term.ts'
import { concatenation, type Template, templateFor } from './text.ts'
import { COST, COST_LIMIT } from '../costs.ts'

/** A value as a workflow writes it, with the terms inside. */
export interface Explanation {
  written: Json
  terms: Term[]
}

export interface ExplainOptions {
  isCommand: boolean
  /** The agent's own capitals count for nothing, as in a search. */
  ignoresCase: boolean
  /** Gives pieces for text that only a model can write. */
  judge?(targets: Texts): Term[]
}

const HOLE = '\uE014'
const WORD_BREAK = literal(`${WORD_CLOSE} ${WORD_OPEN}`)
const embed = ({ cel }: Term): string => `\${{ ${cel.replace(`.join(${WORD_BREAK})`, '')} }}`

/** Explains one argument from its value in each row. */
export function explain(target: Value[], scope: Scope, options: ExplainOptions): Explanation | undefined {
  const seen = defined(target)
  if (seen.every(isScalar))
    return distinct(seen.map((value) => typeof value)).length === 1 ? explainScalar(target, scope, options) : undefined
  const lists = seen.filter((value) => Array.isArray(value))
  const whole = lists.length === seen.length ? explainList(target, scope) : undefined
  const shapes = distinct(
    seen.map((value) =>
      isObject(value) ? Object.keys(value).toSorted().join() : Array.isArray(value) ? value.length : value,
    ),
  )
  if (whole || shapes.length > 1) return whole
  if (seen[0] === null) return { written: null, terms: [] }

  const keys = Object.keys(seen[0] ?? {})
  const parts = keys.map((key) =>
    explain(
      target.map((value) => (value as JsonObject | undefined)?.[key]),
      scope,
      options,
    ),
  )
  if (parts.includes(undefined)) return undefined
  const entries = keys.map((key, index) => [key, parts[index]?.written ?? null] as const)
  return {
    written: lists.length > 0 ? entries.map(([, value]) => value) : Object.fromEntries(entries),
    terms: defined(parts).flatMap(({ terms }) => terms),
  }
}

function explainList(target: Value[], scope: Scope): Explanation | undefined {
  if (defined(target).every((items) => (items as Json[]).length < 2)) return undefined
  const columns = scope.lists.flatMap((list) => {
    const fields = fieldsOf(list.values.flatMap((items) => (Array.isArray(items) ? items : [])))
    return fields.map((field) =>
      derive([withExactItems(list)], `${list.cel}.map(x, ${field.cel('x')})`, COST.column, (items: Json[]) =>
        items.map(field.of),
      ),
    )
  })
  const term = bestFor(columns, target, isDeepStrictEqual)
  return term && { written: embed(term), terms: [term] }
}

function bestFor(terms: Term[], target: Value[], isSame: (value: Json, wanted: Json) => boolean): Term | undefined {
  return withRivals(
    terms.flatMap((term) => {
      const cost = costAs(term, target, isSame)
      return cost === undefined ? [] : [{ term, cost }]
    }),
  )
}

function explainScalar(target: Value[], scope: Scope, options: ExplainOptions): Explanation | undefined {
  const [sample] = defined(target)
  const texts = target.map((value) => (value === undefined ? undefined : String(value)))
  const parts = explainText(texts, scope, options)
  if (!parts) return undefined
  const terms = parts.filter((part) => typeof part !== 'string')
  if (terms.length === 0 && !options.isCommand) return constantArgument(sample ?? null, target, scope)
  const [only] = terms
  if (only && parts.length === 1 && typeof sample !== 'string') {
    const converted =
      typeof sampleOf(only) === typeof sample
        ? only
        : { ...only, cel: `${typeof sample === 'number' ? 'double' : 'bool'}(${only.cel})` }
    return { written: embed(converted), terms }
  }
  if (typeof sample !== 'string') return undefined
  if (only && parts.length === 1 && typeof sampleOf(only) !== 'string')
    return { written: embed({ ...only, cel: `string(${only.cel})` }), terms }

  const joined = parts.map((part) => (typeof part === 'string' ? part : HOLE)).join('')
  const pieces = (options.isCommand ? fromPlain(joined, HOLE) : joined).replaceAll('${{', '${{ "${{" }}').split(HOLE)
  const written = pieces.map((piece, index) => piece + (terms[index] ? embed(terms[index]) : '')).join('')
  return {
    written,
    terms: keptAsText(parts, scope, options.isCommand),
  }
}

/** A short constant that a read also gave in every lesson may or may not have come from there. */
function constantArgument(value: Json, target: Value[], scope: Scope): Explanation {
  const isAsked = scope.rows.some(({ lesson }) => lesson.request.toLowerCase().includes(String(value).toLowerCase()))
  const reads = scope.scalars.filter(
    (term) =>
      isFromStep(term) &&
      term.cost <= COST_LIMIT.plainValue &&
      term.form !== 'exit-code' &&
      !/size\(|^(?:first|last)\(\S+\.(?:paths|matches)\)/.test(term.cel) &&
      typeof value !== 'boolean',
  )
  const read = isAsked || value === '' ? undefined : bestFor(reads, target, (a, b) => a === b)
  const guard = {
    holds: `${read?.cel} == ${literal(value)}`,
    otherwise: `The recorded turns do not show whether ${literal(value)} was fixed or read.`,
  }
  const written = typeof value === 'string' ? value.replaceAll('${{', '${{ "${{" }}') : value
  return { written, terms: read ? [guarded(read, guard)] : [] }
}

function explainText(texts: Texts, scope: Scope, options: ExplainOptions): Template | undefined {
  const pieces = piecesOf(texts, scope)
  const exact = templateFor(texts, pieces, scope)
  const loose = inputInAnyCase(texts, scope, options)
  if (exact && !(loose && exact.cost > COST_LIMIT.exactText)) return preferListedValue(exact.parts, texts, pieces)
  if (loose) return [loose]
  const isLong = defined(texts).some((text) => text.includes('\n'))
  const rewrites = isLong
    ? rewritesOf(texts, scope, (part) => templateFor(part, piecesOf(part, scope), scope)?.parts)
    : []
  const rewritten = rewrites.length > 0 ? templateFor(texts, [...pieces, ...rewrites], scope) : undefined
  if (rewritten) return rewritten.parts
  const folded = texts.map((text) => text?.toLowerCase())
  if (options.ignoresCase && distinct(defined(folded)).length === 1) return [defined(texts)[0] ?? '']
  const judged = options.judge?.(texts) ?? []
  return judged.length > 0 ? templateFor(texts, [...pieces, ...judged], scope)?.parts : undefined
}

/** Text built from the request may as well have been chosen from a list, if every lesson's list held it. */
function preferListedValue(parts: Template, texts: Texts, pieces: Term[]): Template {
  const first = parts.find((part) => typeof part !== 'string')
  if (!first || parts.length === 1 || parts.some((part) => typeof part !== 'string' && isFromStep(part))) return parts
  const chosen = pieces.filter(
    (piece) => isFromStep(piece) && /^(?:only|first|last|minBy|maxBy)\((?!capture)/.test(piece.cel),
  )
  const read = bestFor(
    chosen.filter(({ values }) => !values.includes(undefined)),
    texts,
    (a, b) => a === b,
  )
  if (!read) return parts
  return [guarded(read, { holds: `${read.cel} == ${concatenation(parts)}`, otherwise: RIVALS_DIFFER })]
}

/** An input that the agent gave capitals to in some lessons, and passed on as it was typed in others. */
function inputInAnyCase(texts: Texts, scope: Scope, { ignoresCase }: ExplainOptions): Term | undefined {
  const inputs = scope.scalars.filter(isInput)
  const term = bestFor(inputs, texts, (a, b) => String(a).toLowerCase() === String(b).toLowerCase())
  return ignoresCase || term?.values.some((value, row) => value === texts[row]) ? term : undefined
}
