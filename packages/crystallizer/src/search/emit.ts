import { Document, isScalar, visit } from 'yaml'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import { arrange } from './arrange.ts'
import { termsOf } from './assumptions.ts'
import type { Sketch } from './compile.ts'
import { isLoop, Unexplained } from './program.ts'
import { reportOf } from './reply.ts'
import { phrasesOf, schemaOf, unusedVariation } from './request/phrases.ts'
import { nameFor } from '../naming.ts'
import { namesUnder, referencesOfSteps, withReadTerms } from './references.ts'
import { nameRepeats, withPlainFileTexts, withSourcesNamed } from './readable.ts'

const POINTS_BACK = /^(?:please )?\w+ (?:it|this|that|them|these|those)(?: \w+)?\W*$|它|[这那][个些]/i

export function toWorkflow(sketch: Sketch): WorkflowFile {
  const { lessons, scope, units, answer } = sketch
  const terms = termsOf(sketch)
  // A value is worked out ahead only where every run needs it.
  const isStraight = units.every((unit) => !isLoop(unit) && !unit.condition)
  const reads = [...sketch.reads, ...units.filter(isLoop).flatMap((loop) => loop.reads)]
  const named = nameRepeats(
    { steps: withSourcesNamed(arrange(sketch), reads), reply: String(answer?.written ?? reportOf(units)) },
    terms.flatMap((term) => [...term.lists, ...(isStraight && term.cel.includes('(') ? [term] : [])]),
  )
  const { steps, reply } = withPlainFileTexts(named, reads)
  const references = withReadTerms(terms, sketch.reads).flatMap((term) => term.references)
  const used = namesUnder('inputs', [...referencesOfSteps(steps), ...(answer ? references : [])])
  const inputs = scope.inputs.filter(({ name }) => used.includes(name))
  const varying = unusedVariation(
    lessons,
    inputs,
    scope.inputs.filter((input) => !inputs.includes(input)),
  )
  if (varying) {
    const words = varying.slice(0, 3).map((text) => `"${text}"`)
    throw new Unexplained(
      `Your request varies (${words.join(', ')}), but nothing that the agent did follows from those words, so a workflow would ignore them. Leave them out if they do not matter, and ask again.`,
    )
  }

  if (inputs.length + terms.length === 0 && lessons.some(({ request }) => POINTS_BACK.test(request)))
    throw new Unexplained(
      'What the request points at, with a word such as "it", depends on the conversation. Name the thing in the request, and ask again.',
    )

  const choices = new Map(references.flatMap(({ fields, choices: keys }) => (keys ? [[fields[0], keys]] : [])))
  const match = phrasesOf(lessons, inputs, ({ name }) => choices.has(name))
  if (match.length === 0)
    throw new Unexplained(
      'None of your requests names all the values that the agent used. Ask again, with every value in one message.',
    )
  return {
    name: nameFor(match),
    match,
    ...(inputs.length > 0 && {
      inputs: Object.fromEntries(inputs.map((input) => [input.name, schemaOf(input, choices.get(input.name))])),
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
