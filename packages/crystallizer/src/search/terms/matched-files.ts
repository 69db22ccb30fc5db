import type { Json } from '@crystra/host-kit/json'
import { distinct, escapeRegex } from '../../evidence/leaves.ts'
import type { Field } from './fields.ts'
import { withExactItems } from './filters.ts'
import type { List, Scope } from './scope.ts'
import { derive, type Guard, guarded, isInput, sampleOf } from './term.ts'
import { COST } from '../costs.ts'

type Part = Pick<Field, 'cel' | 'of'>

const BEFORE_COLON: Part = { cel: (item) => `${item}.split(":")[0]`, of: (line) => String(line).split(':')[0] ?? '' }

/** The file and the line of a match, from the grep tool or from the grep command. */
function partsOf(fields: Field[]): [file: Part, line: Part] | undefined {
  const [path, line, whole] = ['path', 'line', ''].map((name) => fields.find((field) => field.name === name))
  if (path && line) return [path, line]
  return whole?.seen.every((text) => /^[^:\s]+:/.test(String(text))) ? [BEFORE_COLON, whole] : undefined
}

/** Where the lessons found an input only as a whole name, changing it inside a longer one would be a guess. */
function wholeNames({ scalars }: Scope, list: List, line: Part): Guard[] {
  const linesAt = (row: number): string[] => ((list.values[row] ?? []) as Json[]).map((item) => String(line.of(item)))
  return scalars
    .filter((term) => isInput(term) && typeof sampleOf(term) === 'string')
    .filter(({ values }) =>
      values.every((value, row) => {
        const name = escapeRegex(String(value))
        return linesAt(row).every(
          (text) => text.includes(String(value)) && !new RegExp(`\\w${name}|${name}\\w`).test(text),
        )
      }),
    )
    .map(({ cel }) => ({
      holds: `!${list.cel}.exists(x, ${line.cel('x')}.matches(r"\\w" + ${cel} + "|" + ${cel} + r"\\w"))`,
      otherwise: 'It is also part of a longer name.',
    }))
}

/** The files among grep's matches. A write to a file goes through these, however many of its lines match. */
export function matchedFiles(scope: Scope, list: List, fields: Field[]): List | undefined {
  const [file, line] = partsOf(fields) ?? []
  if (!file || !line) return undefined
  const names = wholeNames(scope, list, line)
  const matches =
    names.length > 0 ? guarded({ ...list, guards: [...list.guards, ...list.complete] }, ...names) : withExactItems(list)
  const cel = `distinct(${list.cel}.map(x, ${file.cel('x')}))`
  const term = derive([matches], cel, COST.matchedFiles, (items: Json[]) => distinct(items.map(file.of)))
  return { ...term, whole: term, rivals: [], complete: [] }
}
