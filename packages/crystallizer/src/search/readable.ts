// Makes a finished workflow easier to read. Expressions are replaced where the parser finds them, never inside a string.
import { type Json, mapStrings } from '@crystra/host-kit/json'
import { celEnvironment } from '@crystra/workflow/language/expression/environment'
import { compileExpression } from '@crystra/workflow/language/expression/expression'
import { childrenOf } from '@crystra/workflow/language/expression/syntax'
import { compileTemplate } from '@crystra/workflow/language/expression/template'
import type { StepFile } from '@crystra/workflow/language/schema'
import { claimName, defined, distinct } from '../evidence/leaves.ts'
import { isWholeFile, textAt } from '../evidence/lessons/lesson.ts'
import type { Read } from './program.ts'
import { namesUnder } from './references.ts'
import { embed } from './steps.ts'
import { type Expression, type Reference, RIVALS_DIFFER, usesItem } from './terms/term.ts'

export interface Body {
  steps: StepFile[]
  reply: string
}

type Node = Parameters<typeof childrenOf>[0]
type Change = (source: string) => string

/** Replaces `cel` wherever it is a whole part of an expression and `replacement` gives something for it. */
function replacing(cel: string, replacement: (node: Node, parent?: Node) => string | undefined): Change {
  return (source) => {
    if (!source.includes(cel)) return source
    const wanted = celEnvironment().parse(cel).ast.range
    let [changed, position] = ['', 0]
    const visit = (node: Node, parent?: Node): void => {
      // A node's range leaves out the brackets around it.
      const start = node.range.start - wanted.start
      const isSame = source.startsWith(cel, start) && node.range.end - start === wanted.end
      const put = isSame ? replacement(node, parent) : undefined
      if (!put) return childrenOf(node).forEach((child) => visit(child, node))
      changed += source.slice(position, start) + put
      position = start + cel.length
    }
    visit(celEnvironment().parse(source).ast)
    return changed + source.slice(position)
  }
}

function changeText(text: string, change: Change): string {
  const { literals, expressions } = compileTemplate(text)
  return literals
    .map((literal, at) => literal + (expressions[at] ? embed(change(expressions[at].source)) : ''))
    .join('')
}

function changeStep(step: StepFile, change: Change): StepFile {
  const entries = Object.entries(step).map(([key, value]) => {
    if (key === 'steps') return [key, step.steps?.map((inner) => changeStep(inner, change))]
    const isCondition = ['if', 'until', 'expect', 'require'].includes(key)
    return [key, mapStrings(value as Json, (text) => (isCondition ? change(text) : changeText(text, change)))]
  })
  return Object.fromEntries(entries) as StepFile
}

const idsOf = (steps: StepFile[]): string[] =>
  steps.flatMap(({ id, steps: inner = [] }) => [...defined([id]), ...idsOf(inner)])

/** Gives a step of its own to each list or value that would otherwise be spelled out again and again. */
export function nameRepeats(body: Body, expressions: Expression[]): Body {
  const ids = new Set(idsOf(body.steps))
  const longestFirst = [...new Map(expressions.map((one) => [one.cel, one])).values()].toSorted(
    (a, b) => b.cel.length - a.cel.length,
  )
  return longestFirst.reduce((named, expression) => {
    const sources = namesUnder('steps', expression.references)
    const isAlwaysRun = (id: string): boolean => named.steps.some((step) => step.id === id && step.if === undefined)
    if (sources.length === 0 || !sources.every(isAlwaysRun) || usesItem(expression)) return named
    const id = claimName(labelOf(expression.cel), new Set(ids))
    const users: number[] = []
    const changeAt = (index: number): Change => replacing(expression.cel, () => (users.push(index), `steps.${id}`))
    const steps = named.steps.map((step, index) => changeStep(step, changeAt(index)))
    const reply = changeText(named.reply, changeAt(steps.length))
    if (users.length < 2) return named
    ids.add(id)
    return { steps: steps.toSpliced(Math.min(...users), 0, { id, set: embed(expression.cel) }), reply }
  }, body)
}

/** A name for an expression, from what it takes or finds. */
function labelOf(cel: string): string {
  if (cel.startsWith('nextVersion(')) return 'next_version'
  if (cel.includes('.maxBy(x, x)')) return cel.includes('+ 1)') ? 'next_number' : 'highest_number'
  if (cel.startsWith('last(')) return 'last_entry'
  const fieldOrLabel = /\.(\w+)$/.exec(cel)?.[1] ?? /\\b([a-z]\w+)/i.exec(cel)?.[1]
  return fieldOrLabel ?? (/^(?:only|first|capture)\(/.test(cel) ? 'found' : 'chosen')
}

/** A path with an expression in it may not be known when a check fails, so only its fixed parts are given. */
function sourceOf({ root, fields: [name] }: Reference, reads: Read[]): string {
  const read = root === 'steps' ? reads.find(({ id, tool }) => id === name && tool === 'read') : undefined
  if (read) return compileTemplate(String(read.args.file_path)).literals.join('*')
  return defined([root, name]).join('.')
}

/** Has each check of two ways to get a value say what they read. It gives no value, since that could be a secret. */
export function withSourcesNamed(steps: StepFile[], reads: Read[]): StepFile[] {
  return steps.map((step) => {
    if (step.steps) return { ...step, steps: withSourcesNamed(step.steps, reads) }
    if (step.message !== RIVALS_DIFFER) return step
    const { references } = compileExpression(String(step.require))
    const sources = distinct(references.map((reference) => sourceOf(reference, reads)))
    return sources.length > 0 ? { ...step, message: `${RIVALS_DIFFER} They read ${sources.join(', ')}.` } : step
  })
}

/** To these functions, a file's text is the same with its last line break as without. */
const IGNORE_LAST_BREAK = ['lines', 'fromJson', 'capture', 'captureAll', 'mentions']

/** Passes a file's text as it is, where taking off its last line break would change nothing. */
export function withPlainFileTexts(body: Body, reads: Read[]): Body {
  const isIgnored = (node: Node, parent?: Node): boolean =>
    parent?.op === 'call' && IGNORE_LAST_BREAK.includes(parent.args[0]) && childrenOf(parent)[0] === node
  const changes = reads
    .filter(({ tool, args }) => tool === 'read' && isWholeFile(args))
    .map(({ id, args }) =>
      replacing(textAt(args, `steps.${id}`), (node, parent) =>
        isIgnored(node, parent) ? `steps.${id}.text` : undefined,
      ),
    )
  const change: Change = (source) => changes.reduce((changed, next) => next(changed), source)
  return { steps: body.steps.map((step) => changeStep(step, change)), reply: changeText(body.reply, change) }
}
