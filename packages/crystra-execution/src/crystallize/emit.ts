import { type Json, mapStrings } from '@crystra/host-kit/json'
import { Document, visit } from 'yaml'
import { recase } from '../workflow/expression/words.ts'
import type { StepFile, WorkflowFile } from '../workflow/schema.ts'
import { arrange } from './arrange.ts'
import { referencesIn, termsOf } from './assumptions.ts'
import type { Draft } from './compile.ts'
import { claimName, distinct } from './leaves.ts'
import { Unexplained } from './program.ts'
import { fillRequest, phrasesOf, schemaOf, unusedVariation } from './request/phrases.ts'
import { lookedUpSlot } from './search/operators/lookup.ts'
import { embed } from './steps.ts'

const FILLER = /^(?:a|an|the|my|our|all|to|of|for|on|in|at|with|and|from|as|i|we|please|can|you|it|s)$/

/** A name for a workflow, made of the words of its shortest phrase. */
export function nameFor(phrases: string[]): string {
  const [shortest = ''] = phrases.toSorted(
    (a, b) => Number(a.startsWith('{')) - Number(b.startsWith('{')) || a.length - b.length,
  )
  const words = recase(shortest.replace(/\{[^}]*\}/g, ' '), 'kebab')
    .split('-')
    .filter((word) => word && !FILLER.test(word))
  return words.slice(0, 4).join('-').slice(0, 40) || 'chore'
}

/** The first of `name`, `name-2`, … that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean = () => false): string {
  let free = name
  for (let count = 2; isTaken(free); count++) free = `${name}-${count}`
  return free
}

/** Gives a name to each list or text that the steps would otherwise spell out again and again. */
function nameRepeats(steps: StepFile[], expressions: string[]): StepFile[] {
  const ids = new Set(JSON.stringify(steps).match(/(?<="id":")\w+/g))
  let named = steps
  for (const cel of distinct(expressions).toSorted((a, b) => b.length - a.length)) {
    const encoded = JSON.stringify(cel).slice(1, -1)
    const source = named.findLastIndex(({ id }) => referencesIn(cel, 'steps').includes(id ?? ''))
    const isOuter =
      referencesIn(cel, 'steps').every((id) => named.some((step) => step.id === id && step.if === undefined)) &&
      !/\bitem\b/.test(cel)
    if (!isOuter || source < 0 || JSON.stringify(named).split(encoded).length <= 2) continue
    const id = claimName(cel.endsWith('join("\\n")') ? 'text' : 'chosen', ids)
    named = mapStrings(named as Json, (text) => text.replaceAll(cel, `steps.${id}`)) as StepFile[]
    named.splice(
      named.findIndex((step) => JSON.stringify(step).includes(`steps.${id}`)),
      0,
      { id, set: embed(cel) },
    )
  }
  return named
}

export function toWorkflow(draft: Draft): WorkflowFile {
  const { lessons, scope } = draft
  const terms = termsOf(draft)
  const steps = nameRepeats(
    arrange(draft),
    terms.flatMap(({ lists }) => lists),
  )
  const used = referencesIn(JSON.stringify(steps), 'inputs')
  const slots = scope.slots.filter(({ name }) => used.includes(name))
  const varying = unusedVariation(
    lessons,
    slots,
    scope.slots.filter((slot) => !slots.includes(slot)),
  )
  if (varying)
    throw new Unexplained(
      `The request varies (${varying
        .slice(0, 3)
        .map((text) => `"${text}"`)
        .join(', ')}) in a way that the calls do not explain.`,
    )

  const choices = new Map(
    [...terms, ...draft.reads.flatMap((read) => read.terms)]
      .flatMap(({ cel }) => lookedUpSlot(cel))
      .filter(([name]) => JSON.stringify(steps).includes(`}[inputs.${name}]`)),
  )
  const match = phrasesOf(lessons, slots, ({ name }) => choices.has(name))
  if (match.length === 0) throw new Unexplained('No one request has all the values that the calls need.')
  const said = lessons
    .values()
    .map((lesson, index) =>
      fillRequest(
        lesson,
        index,
        slots,
        ({ name }) => embed(`inputs.${name}`),
        (text) => text.replaceAll('${{', '${ {'),
      ),
    )
    .find(Boolean)
  return {
    name: nameFor(match),
    description: match[0]?.replaceAll('...}', '}'),
    match,
    ...(slots.length > 0 && {
      inputs: Object.fromEntries(slots.map((slot) => [slot.name, schemaOf(slot, choices.get(slot.name))])),
    }),
    fallback: 'agent',
    steps,
    reply: `Done: ${said}`,
  }
}

export function toYaml(file: WorkflowFile): string {
  const document = new Document(file, { aliasDuplicateObjects: false })
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((item) => /^[\w ]{1,24}$/.test(String(item))) && list.items.length > 0
    },
  })
  return document.toString({ lineWidth: 0, singleQuote: null })
}
