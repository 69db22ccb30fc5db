// Checks on the names that a chore adds or takes away.
import { isObject } from '@crystra/host-kit/json'
import { mentions } from '@crystra/workflow/language/expression/words'
import { defined, distinct, escapeRegex } from '../../evidence/leaves.ts'
import { textIn } from '../../evidence/lessons/edits.ts'
import type { Call } from '../../evidence/lessons/lesson.ts'
import type { Look } from '../program.ts'
import { type Guard, isFromStep, matchesAll, scalarsOf, type Term, usesInput, type Value } from '../terms/term.ts'
import { embed, guardSteps } from '../steps.ts'
import { invocationsIn } from './earlier-reads.ts'

export const SAYS_ADD = /\b(?:add(?:ing)?|append|insert|register|invite|enrol+|allow)\b|添加|新增|加[入上一]|注册/i

/** Unlike `mentions`, it does not find "user" in "user_v2". */
export const holdsName = (text: string, name: Value): boolean =>
  new RegExp(`(?<!\\w)${escapeRegex(String(name))}(?!\\w)`).test(text)

/** Of the request's values, those that name what is added. `texts` is what each row's place held before. */
export function newNames(terms: Term[], texts: (string | undefined)[]): Term[] {
  const fresh = terms.filter((term) => {
    const held = texts.filter((text, row) => text !== undefined && mentions(text, term.values[row]))
    const isOwn = distinct(scalarsOf(term)).length === scalarsOf(term).length && !matchesAll(term, /^\d{4}-|^\d+:/)
    return usesInput(term) && !isFromStep(term) && isOwn && held.length * 2 < Math.max(1, defined(texts).length)
  })
  const words = fresh.filter((term) => matchesAll(term, /^\p{L}\S*$/u))
  return words.length > 0 ? words : fresh.slice(0, 1)
}

export const notThere = (names: Term[], text: string, place: string): Guard => ({
  holds: names.map(({ cel }) => `!mentions(${text}, ${cel})`).join(' && '),
  otherwise: `${names.map(({ cel }) => embed(cel)).join(' or ')} is in ${place} already.`,
})

/** The lines that a call found, each after its file's path, if it was a search through files. */
function hitsOf(call: Call): string[] {
  const { tool, result, isWrite } = call
  if (tool === 'grep' && isObject(result) && Array.isArray(result.matches))
    return result.matches.filter(isObject).map(({ path, line }) => `${path}:${line}`)
  const isSearch = !isWrite && invocationsIn(call).some(({ program }) => /^(?:e?grep|rg)$/.test(program))
  return isSearch ? (textIn(result) ?? '').split('\n') : []
}

/** A name that some writes take out of files. */
export interface Removal {
  name: Term
  /** The file, if the write takes the name out of all its lines. */
  whole?: Pick<Term, 'cel' | 'values'>
}

/**
 * Where the turns searched for a name and then took it out of certain lines, it must stand in no more lines than it did
 * then. Otherwise the workflow would leave some behind. `rows` has each turn's calls before its first write.
 */
export function noOtherUses(name: Term, removals: Removal[], rows: Call[][]): Look[] {
  const wholes = defined(removals.map(({ whole }) => whole))
  const counts = rows.flatMap((calls, row) => {
    const isUse = (hit: string): boolean => holdsName(hit.replace(/^[^:]*/, ''), name.values[row])
    const found = calls.map((call) => hitsOf(call).filter(isUse)).filter(({ length }) => length > 0)
    const isLeft = (hit: string): boolean =>
      !wholes.some(({ values }) => hit.replace(/^\.\//, '').startsWith(`${values[row]}:`))
    return found.map((hits) => hits.filter(isLeft).length)
  })
  if (counts.length === 0) return []
  const most = Math.max(...counts, removals.length - wholes.length)
  const searches = rows.flat().filter(({ tool }) => tool === 'grep')
  const [folder, other] = distinct(searches.map(({ args }) => args.path))
  const left = wholes.length > 0 ? `.filter(x, !(x.path in [${wholes.map(({ cel }) => cel).join(', ')}]))` : ''
  const args = { pattern: `\\b${embed(name.cel)}\\b`, ...(folder && !other && { path: folder }) }
  const otherwise = `${embed(name.cel)} is used in more places than the recorded turns changed.`
  // A log has no result for this search, so a replay has to go on without one.
  return [
    (id, when) => [
      { id: `${id}_uses`, ...(when && { if: when }), tool: 'grep', with: args, optional: true },
      ...guardSteps(
        [{ holds: `steps.${id}_uses == null || size(steps.${id}_uses.matches${left}) <= ${most}`, otherwise }],
        when,
      ),
    ],
  ]
}
