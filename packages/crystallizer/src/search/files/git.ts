// A git command acts on a state that no argument names: the branch, and whatever else has changed.
import { textOf } from '../../evidence/leaves.ts'
import type { Lesson } from '../../evidence/lessons/lesson.ts'
import type { Look } from '../program.ts'
import type { Invocation } from './commands.ts'
import { HOLE } from './holes.ts'
import { byShell } from './looks.ts'

const SHOWS_BRANCH = /^(?:## |On branch |\* )([\w./-]+?)(?:\.\.\.|\s|$)/m

/** `isDescribed`: a model writes the message, so the commit is of the user's own work. */
export function gitLooks({ program, words, operands }: Invocation, lessons: Lesson[], isDescribed: boolean): Look[] {
  const names = operands.filter(({ path }, at) => !/^-|^\.$|^HEAD$/.test(path) && !/^-\w*m$/.test(words[at - 1] ?? ''))
  if (names.some(({ path }) => HOLE.test(path))) return []
  if (/^(?:add|commit)$/.test(program) && names.length > 0 && isDescribed) {
    const run = `git status --porcelain -- . ':!.crystra' ${names.map(({ source }) => `':!'${source}`).join(' ')}`
    return [byShell({ run }, 'Other files have changed than those that the recorded turns committed.')]
  }
  const said = textOf(lessons.flatMap(({ calls }) => calls.flatMap(({ args, result = null }) => [args, result])))
  // A turn that stayed on its branch pushed that one.
  const pushed = program === 'push' && !/\uE010(?:checkout|switch)\uE011/.test(said) ? names[1]?.path : undefined
  const branch = names.find(({ path }) => path === (SHOWS_BRANCH.exec(said)?.[1] ?? pushed))
  if (!branch || !/^(?:push|pull|merge|rebase|branch)$/.test(program)) return []
  const run = `git branch --show-current | grep -vxF ${branch.source} || true`
  return [byShell({ run }, `The recorded turns were all on the branch ${branch.path}.`)]
}
