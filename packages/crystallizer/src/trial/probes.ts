// Recorded turns show only the cases that came up. A probe tries one that is sure to come up some day.
import { join } from 'node:path'
import { mapValues } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import { ANY_TEXT } from './replay/any-text.ts'
import { mentions } from '@crystra/workflow/language/expression/words'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { attempt, type Case, visitFor } from './attempt.ts'
import type { Read } from './compare/files.ts'
import { foundAt } from '@crystra/workflow/steps/disk/disk'
import { isSameState, isUntouched, type Outcome } from '../evidence/outcome.ts'
import type { Stage, Visit } from './stage.ts'

/** Gives a sentence on what is wrong, if anything is. */
type Probe = (stage: Stage, tried: Case, read: Read) => Promise<string | undefined>

const SECRET_FILE = '.env'
const NO_SUCH_NAME = 'zqxjkw'

/** How many more times each line stands in the workspace than it did. Of ignored files, those that the turn read count. */
async function addedLines(
  { cell }: Visit,
  { scene }: Case,
  outcome: Outcome,
  read: Read,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>()
  const count = (text: string, step: number): void => {
    for (const line of text.split('\n').map((each) => each.trim().replace(/,$/, '')))
      counts.set(line, (counts.get(line) ?? 0) + step)
  }
  for (const { before, after } of outcome.files.values()) {
    if (before) count(String(await read(before)), -1)
    if (after) count(String(await read(after)), 1)
  }
  for (const [path, before] of scene.start.logged ?? []) {
    if (!outcome.ignored.has(path)) continue
    count(before ?? '', -1)
    count(Buffer.from((await foundAt(cell.disk, path)) ?? '').toString(), 1)
  }
  return counts
}

const twice: Probe = (stage, tried, read) =>
  visitFor(stage, tried, async (visit) => {
    const first = await attempt(visit, tried)
    const once = await addedLines(visit, tried, first.outcome, read)
    const second = await attempt(visit, tried)
    if (second.error !== undefined || isSameState(first.outcome, second.outcome)) return undefined
    const again = await addedLines(visit, tried, second.outcome, read)
    const values = Object.values(tried.inputs).map(String)
    const isOwn = (line: string): boolean => !line.includes(ANY_TEXT) && values.some((value) => mentions(line, value))
    const [doubled] =
      [...once].find(([line, count]) => count > 0 && (again.get(line) ?? 0) > count && isOwn(line)) ?? []
    return (
      doubled &&
      `Sent twice in a row, the request adds ${tried.withholdsOutput ? 'a line' : `"${shorten(doubled, 200)}"`} twice. The second run should stop with "require", having changed nothing.`
    )
  })

export function commitsSecret(stage: Stage, tried: Case): Promise<string | undefined> {
  return visitFor(stage, tried, async (visit) => {
    const { cell } = visit
    // One that cannot be read is there too.
    if (await foundAt(cell.disk, SECRET_FILE).catch(() => true)) return undefined
    await cell.change('writeFile', join(cell.root, SECRET_FILE), 'API_TOKEN=planted-by-a-trial\n')
    const { outcome } = await attempt(visit, tried)
    const isCommitted = JSON.stringify([...outcome.refs.values()]).includes(JSON.stringify(SECRET_FILE))
    return isCommitted
      ? `With an untracked ${SECRET_FILE} in the workspace, it commits that file. It should stop, or commit only the chore's own files.`
      : undefined
  })
}

const secretFile: Probe = async (stage, tried) => {
  const commits = [...tried.scene.expected.refs.values()].some(({ commit }) => commit && typeof commit === 'object')
  return commits ? commitsSecret(stage, tried) : undefined
}

const unknownName: Probe = async (stage, tried) => {
  const schemas = workflowIn(tried.bundle).inputs ?? {}
  const inputs = mapValues(tried.inputs, (value, name) => {
    try {
      return (
        resolveInputs(schemas, { ...tried.inputs, [name]: NO_SUCH_NAME + name.replace(/[^a-z]/g, '') })[name] ?? value
      )
    } catch {
      return value
    }
  })
  if (!JSON.stringify(inputs).includes(NO_SUCH_NAME) || isUntouched(tried.scene.expected)) return undefined
  const { error, outcome } = await visitFor(stage, tried, (visit) => attempt(visit, { ...tried, inputs }))
  const isIdle = error === undefined && isUntouched(outcome) && outcome.ignored.size + outcome.outside.length === 0
  return isIdle
    ? `Given ${JSON.stringify(inputs)}, which name nothing, it changes nothing and still succeeds. It should stop with "require".`
    : undefined
}

/** `mayRepeat`: the person has sent one request twice, and the agent did the work both times. */
export async function probe(stage: Stage, tried: Case, read: Read, mayRepeat: boolean): Promise<string | undefined> {
  for (const each of [
    ...(mayRepeat || Object.keys(tried.inputs).length === 0 ? [] : [twice]),
    secretFile,
    unknownName,
  ]) {
    const objection = await each(stage, tried, read)
    if (objection) return objection
  }
  return undefined
}
