import { type Json, mapStrings } from '@crystra/host-kit/json'
import { Document, isScalar, visit } from 'yaml'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import { arrange } from './arrange.ts'
import { referencesIn, termsOf } from './assumptions.ts'
import type { Draft } from './compile.ts'
import { claimName, distinct, escapeRegex } from '../evidence/leaves.ts'
import { isLoop, Unexplained } from './program.ts'
import { reportOf } from './reply.ts'
import { phrasesOf, schemaOf, unusedVariation } from './request/phrases.ts'
import { lookedUpSlot } from './terms/operators/lookup.ts'
import { embed } from './steps.ts'
import { nameFor } from '../naming.ts'

const POINTS_BACK = /^(?:please )?\w+ (?:it|this|that|them|these|those)(?: \w+)?\W*$|它|[这那][个些]/i

/** A name for an expression, from what it takes or finds. */
function labelOf(cel: string): string {
  if (cel.startsWith('nextVersion(')) return 'next_version'
  if (/\.maxBy\(x, x\)/.test(cel)) return /\+ 1\)/.test(cel) ? 'next_number' : 'highest_number'
  if (cel.startsWith('last(')) return 'last_entry'
  return (
    /\.(\w+)$/.exec(cel)?.[1] ??
    /\\b([a-z]\w+)/i.exec(cel)?.[1] ??
    (/^(?:only|first|capture)\(/.test(cel) ? 'found' : 'chosen')
  )
}

type Body = Pick<WorkflowFile, 'steps' | 'reply'>

const rewrite = (body: Body, change: (text: string) => string): Body =>
  mapStrings(body as unknown as Json, change) as unknown as Body

/** Gives a name to each list or value that the steps would otherwise spell out again and again. */
function nameRepeats(body: Body, expressions: string[]): Body {
  const ids = new Set(JSON.stringify(body).match(/(?<="id":")\w+/g))
  let named = body
  for (const cel of distinct(expressions).toSorted((a, b) => b.length - a.length)) {
    const encoded = JSON.stringify(cel).slice(1, -1)
    const sources = referencesIn(cel, 'steps')
    const isOuter = sources.every((id) => named.steps.some((step) => step.id === id && step.if === undefined))
    if (!isOuter || sources.length === 0 || /\bitem\b/.test(cel) || JSON.stringify(named).split(encoded).length <= 2)
      continue
    const first = named.steps.findIndex((step) => JSON.stringify(step).includes(encoded))
    const id = claimName(labelOf(cel), ids)
    const whole = new RegExp(`(?<![\\w.])${escapeRegex(cel)}(?!\\w)`, 'g')
    named = rewrite(named, (text) => text.replace(whole, `steps.${id}`))
    named.steps.splice(first < 0 ? Infinity : first, 0, { id, set: embed(cel) })
  }
  return named
}

/** To these functions, a file's text is the same with its last line break as without. */
const RELINED =
  /(?<=\b(?:lines|fromJson|capture|captureAll|mentions)\()lines\((steps\.\w+\.text)\)\.join\("\\n"\)(?=[,)])/g

export function toWorkflow(draft: Draft): WorkflowFile {
  const { lessons, scope, units, answer } = draft
  const terms = termsOf(draft)
  // A value is worked out ahead only where every run needs it.
  const isStraight = units.every((unit) => !isLoop(unit) && !unit.condition)
  const named = nameRepeats(
    { steps: arrange(draft), reply: String(answer?.written ?? reportOf(units)) },
    terms.flatMap(({ cel, lists }) => [...lists, ...(isStraight && cel.includes('(') ? [cel] : [])]),
  )
  const { steps, reply } = rewrite(named, (text) => text.replace(RELINED, '$1'))
  const used = referencesIn(JSON.stringify(answer ? named : steps), 'inputs')
  const slots = scope.slots.filter(({ name }) => used.includes(name))
  const varying = unusedVariation(
    lessons,
    slots,
    scope.slots.filter((slot) => !slots.includes(slot)),
  )
  if (varying) {
    const words = varying.slice(0, 3).map((text) => `"${text}"`)
    throw new Unexplained(
      `The request varies (${words.join(', ')}), and nothing that the agent did follows from those words.`,
    )
  }

  if (slots.length + terms.length === 0 && lessons.some(({ request }) => POINTS_BACK.test(request)))
    throw new Unexplained('What the request points at depends on the conversation. Name it in the request.')

  const choices = new Map(
    [...terms, ...draft.reads.flatMap((read) => read.terms)]
      .flatMap(({ cel }) => lookedUpSlot(cel))
      .filter(([name]) => JSON.stringify(steps).includes(`}[inputs.${name}]`)),
  )
  const match = phrasesOf(lessons, slots, ({ name }) => choices.has(name))
  if (match.length === 0) throw new Unexplained('No one request names all the values that the agent used.')
  return {
    name: nameFor(match),
    match,
    ...(slots.length > 0 && {
      inputs: Object.fromEntries(slots.map((slot) => [slot.name, schemaOf(slot, choices.get(slot.name))])),
    }),
    fallback: 'agent',
    atomic: true,
    steps,
    reply,
  }
}

export function toYaml(file: WorkflowFile): string {
  const document = new Document(file, { aliasDuplicateObjects: false })
  visit(document, {
    Seq(_, list, path) {
      const isPhrase = path.length === 3 && list.items.length === 1 && isScalar(list.items[0])
      list.flow = isPhrase || (list.items.length > 0 && list.items.every((item) => /^[\w ]{1,24}$/.test(String(item))))
    },
    // An input's schema, and a step that only reads a file, each fit on a line.
    Map(_, map, path) {
      const isSchema = path.length === 5 && map.has('type')
      if (isSchema || (map.has('file') && map.has('id'))) map.flow = true
    },
  })
  return document.toString({ lineWidth: 0, singleQuote: null })
}
