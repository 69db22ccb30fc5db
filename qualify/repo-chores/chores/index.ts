import type { Chore } from '../chore.ts'
import * as edits from './edits.ts'
import * as files from './files.ts'
import * as git from './git.ts'
import * as questions from './questions.ts'

export const CHORES: Chore[] = Object.values({ ...edits, ...files, ...git, ...questions })

export function choreNamed(name: string): Chore {
  const chore = CHORES.find((each) => each.name === name)
  if (!chore) throw new Error(`There is no chore "${name}". There are: ${CHORES.map((each) => each.name).join(', ')}.`)
  return chore
}
