// What a part of a workflow depends on. A term carries its references, and the language's parser gives those of a guard.
import { compileExpression } from '@crystra/workflow/language/expression/expression'
import type { StepFile } from '@crystra/workflow/language/schema'
import { referencesAt, sitesOf } from '@crystra/workflow/language/sites'
import { distinct } from '../evidence/leaves.ts'
import type { Read } from './program.ts'
import type { Guard, Reference, Term } from './terms/term.ts'

/** The names of the inputs, the ids of the steps, or the fields of the loop's item. */
export const namesUnder = (root: 'inputs' | 'steps' | 'item', references: Reference[]): string[] =>
  distinct(references.flatMap((reference) => (reference.root === root ? reference.fields.slice(0, 1) : [])))

export const referencesOfGuard = ({ holds }: Guard): Reference[] => compileExpression(holds).references

export const referencesWithGuards = (terms: Term[]): Reference[] =>
  terms.flatMap(({ references, guards }) => [...references, ...guards.flatMap(referencesOfGuard)])

export const stepsNeededBy = (terms: Term[]): string[] => namesUnder('steps', referencesWithGuards(terms))

export const referencesOfSteps = (steps: StepFile[]): Reference[] =>
  steps.flatMap((step) => [...referencesAt(sitesOf(step)), ...referencesOfSteps(step.steps ?? [])])

/** The reads with these ids, and those that they need in turn, in order. */
export function readsFor(ids: string[], reads: Read[]): Read[] {
  const needed = new Set(ids)
  for (const read of reads.toReversed())
    if (needed.has(read.id)) for (const id of stepsNeededBy(read.terms)) needed.add(id)
  return reads.filter(({ id }) => needed.has(id))
}

/** The terms, followed by those of the reads that they need. */
export const withReadTerms = (terms: Term[], reads: Read[]): Term[] => [
  ...terms,
  ...readsFor(stepsNeededBy(terms), reads).flatMap((read) => read.terms),
]
