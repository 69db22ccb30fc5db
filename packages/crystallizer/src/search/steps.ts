import { isObject, type JsonObject } from '@crystra/host-kit/json'
import type { StepFile } from '@crystra/workflow/language/schema'
import { defined, distinct } from '../evidence/leaves.ts'
import { isWholeFile, resultAt } from '../evidence/lessons/lesson.ts'
import type { Paging } from './pages.ts'
import type { Action, Read, Write } from './program.ts'
import { times } from './terms/predicates.ts'
import { type Guard, literal, member } from './terms/term.ts'

const MOST_PAGES = 100

export const embed = (cel: string): string => `\${{ ${cel} }}`

/** One step for each reason to hand back. `when` is the condition under which the guards matter. */
export function guardSteps(guards: Guard[], when?: string): StepFile[] {
  return [...Map.groupBy(guards, ({ otherwise }) => otherwise)].map(([message, same]) => {
    const all = distinct(same.map(({ holds }) => holds))
    const parts = all.map((holds) => (all.length > 1 && / (?:\|\||\?) /.test(holds) ? `(${holds})` : holds))
    return { ...(when && { if: when }), require: parts.join(' && '), message }
  })
}

function callStep({ id, tool, args }: Action, when: string | undefined): StepFile {
  const head = { id, ...(when && { if: when }) }
  if (tool !== 'bash') return { ...head, tool, ...(Object.keys(args).length > 0 && { with: args }) }
  return { ...head, run: String(args.command), ...(args.workdir !== undefined && { cwd: String(args.workdir) }) }
}

export const writeStep = (write: Write, when: string | undefined): StepFile => ({
  ...callStep(write, when),
  ...(write.expect && { expect: write.expect }),
})

export function readSteps(read: Read, when?: string): StepFile[] {
  if (read.tool === 'read' && isWholeFile(read.args))
    return [{ id: read.id, ...(when && { if: when }), file: String(read.args.file_path) }]
  const saysNo = defined(read.result.values).some((value) => isObject(value) && value.exitCode === 1)
  const step: StepFile = {
    ...callStep(read, when),
    ...(read.tool === 'bash' && saysNo && { exitCodes: [0, 1] }),
    effect: 'read',
  }
  return read.paging ? pagedSteps(step, read.id, read.paging) : [step]
}

/** The first page, a loop over the others, and all their items under the read's own id. */
function pagedSteps(step: StepFile, id: string, { argument, field, next, more, size, mayBeWords }: Paging): StepFile[] {
  const [first, rest] = [`steps.${id}_first`, `steps.${id}_rest`]
  const at = (page: string): string => resultAt(String(step.tool), page)
  const itemsOf = (page: string): string => {
    if (!field) return `items(${at(page)})`
    return mayBeWords
      ? `items(type(${at(page)}) == map ? ${member(at(page), field)} : ${at(page)})`
      : member(at(page), field)
  }
  const hasMore = (page: string): string => {
    const isPage = mayBeWords ? `type(${at(page)}) == map && ` : ''
    if (more) return isPage + member(at(page), more)
    return 'cursor' in next
      ? `${isPage}!(${at(page)}[?${literal(next.cursor)}].orValue(null) in [null, ""])`
      : `size(${itemsOf(page)}) >= ${size}`
  }
  const position =
    'cursor' in next
      ? member(at(`(previous == null ? ${first} : previous.page)`), next.cursor)
      : `${next.second} + ${times('index', next.step)}`
  const later: JsonObject = { ...step.with, [argument]: embed(position) }
  const when = step.if === undefined ? {} : { if: step.if }
  const pages: StepFile[] = [
    { id: 'page', tool: step.tool, with: later, effect: 'read' },
    { id: 'items', set: embed(`(previous == null ? [] : previous.items) + ${itemsOf('steps.page')}`) },
  ]
  return [
    { ...step, id: `${id}_first` },
    {
      id: `${id}_rest`,
      if: [...(step.if ? [step.if] : []), hasMore(first)].join(' && '),
      until: `!(${hasMore('result.page')})`,
      max: MOST_PAGES,
      steps: pages,
    },
    { id, ...when, set: embed(`${itemsOf(first)} + (${rest} == null ? [] : ${rest}.items)`) },
  ]
}
