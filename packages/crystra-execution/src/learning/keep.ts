import { rmSync } from 'node:fs'
import type { Learned } from '@crystra/crystallizer/evidence/trace'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import type { Catalog } from '../runs/catalog/catalog.ts'
import { createWorkflowFile } from '../runs/new-workflow.ts'
import type { LessonTurn } from '../store/lessons.ts'
import { journalOf } from '../store/open.ts'
import type { Learner } from './learner.ts'
import { behaviourOf } from './untried.ts'

export interface Kept {
  name: string
  file: string
  /** `edited`: the same workflow was written earlier, and its file has been changed since. */
  state: 'written' | 'exists' | 'edited'
  /** Workflows that were learned earlier from some of the same turns. */
  supersedes: string[]
}

function findTwin(catalog: Catalog, behaviour: string): string | undefined {
  return catalog.names().find((name) => {
    try {
      return behaviourOf(catalog.read(catalog.pathOf(name)).file) === behaviour
    } catch (error) {
      if (error instanceof InvalidFileError) return false
      throw error
    }
  })
}

/** Writes a learned workflow unless it is there already, and stores its turns, which must be redacted. */
export function keep({ crystra, catalog }: Learner, learned: Learned, turns: LessonTurn[]): Kept {
  const { workspace } = catalog
  const { lessons } = journalOf(crystra)
  const { file } = parseWorkflow(learned.workflow, `${learned.name}.yaml`)
  const behaviour = behaviourOf(file)
  const names = new Set(catalog.names())
  const earlier = lessons.list(workspace).filter(({ name }) => names.has(name))
  const twin = findTwin(catalog, behaviour)
  const edited = earlier.find((lesson) => lesson.behaviour === behaviour)?.name
  const existing = twin ?? edited
  const name = existing ?? learned.name

  const ids = new Set(turns.map(({ id }) => id))
  const known = existing ? lessons.turnsOf(workspace, name).filter(({ id }) => !ids.has(id)) : []
  const all = [...known, ...turns]
  const path = existing ? catalog.pathOf(existing) : createWorkflowFile(crystra, catalog, name, learned.workflow)
  try {
    lessons.save(workspace, { name, behaviour }, all)
  } catch (error) {
    // The file and its lesson are kept together or not at all.
    if (!existing) rmSync(path, { force: true })
    throw error
  }
  if (existing) return { name, file: catalog.show(path), state: twin ? 'exists' : 'edited', supersedes: [] }

  const supersedes = earlier
    .map((lesson) => lesson.name)
    .filter((other) => lessons.turnsOf(workspace, other).some(({ id }) => ids.has(id)))
  return { name, file: catalog.show(path), state: 'written', supersedes }
}
