// Which workflow a turn's chore has already.
import { isDeepStrictEqual } from 'node:util'
import { nowOf } from '@crystra/crystallizer/evidence/trace'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { fileIfValid } from '@crystra/crystallizer/versions/text'
import { createMatcher } from '@crystra/workflow/language/match/index'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { adoptedNames } from '../runs/adoption.ts'
import type { Learner } from './learner.ts'
import { lessonTurnsOf } from './untried.ts'
import { readyTextFor } from './versions.ts'

export interface Owners {
  /** The workflow that handed a turn back, was learned from it, or has a phrase for it. */
  ofTurn: Map<Turn, string>
  /** The workflows that were learned here. */
  learned: Set<string>
}

/** Whether a workflow began as a copy of a ready-made one. */
export function isReadyMade({ crystra, catalog }: Learner, name: string): boolean {
  const listing = crystra.list(catalog).find((each) => each.name === name)
  return listing !== undefined && 'description' in listing && readyTextFor(listing) !== undefined
}

/** The workflow that a proposal repeats but for its phrases, as when a known chore was asked for in new words. */
export function twinOf({ catalog }: Learner, text: string): string | undefined {
  const { description, steps } = fileIfValid(text) ?? {}
  return catalog.names().find((name) => {
    try {
      const { file } = catalog.read(catalog.pathOf(name))
      return isDeepStrictEqual(file.steps, steps) || (description !== undefined && file.description === description)
    } catch (error) {
      if (error instanceof InvalidFileError) return false
      throw error
    }
  })
}

export async function ownersOf({ crystra, catalog }: Learner, turns: Turn[]): Promise<Owners> {
  const adopted = adoptedNames(crystra, catalog.workspace)
  const workflows = crystra.list(catalog).map((listing) => ({
    name: listing.name,
    ids: new Set(lessonTurnsOf(crystra, catalog.workspace, listing.name).map(({ id }) => id)),
    phrases: 'match' in listing ? listing.match : [],
    inputs: 'inputs' in listing ? listing.inputs : {},
  }))
  const match = createMatcher(workflows)
  const ofTurn = new Map<Turn, string>()
  for (const turn of workflows.length > 0 ? turns : []) {
    const matching = (await match(turn.request, nowOf(turn.at))).map(({ candidate }) => candidate)
    const claimants = [
      ...workflows.filter(({ name }) => name === turn.workflow),
      ...workflows.filter(({ ids }) => ids.has(turn.id)),
      ...matching,
    ]
    // The first release gave one chore several names. The one that is in use goes on.
    const owner = claimants.find(({ name }) => adopted.has(name)) ?? claimants[0]
    if (owner) ofTurn.set(turn, owner.name)
  }
  return { ofTurn, learned: new Set(workflows.flatMap(({ name, ids }) => (ids.size > 0 ? name : []))) }
}
