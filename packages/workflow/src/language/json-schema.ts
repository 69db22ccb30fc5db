// Two validators are at work here. Crystra's own schemas go through host-kit's TypeBox, because it starts faster: loading
// it and checking a first workflow takes 8 ms against Ajv's 38 ms, and a plugin's settings 5 ms against 26 ms. The schemas
// that users write go through Ajv, unless the value plainly fits. Both report in one wording.
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { adviceOnFormat, adviceOnPattern } from '@crystra/host-kit/schema-advice'
import { describeFault, type Fault, faultsIn } from '@crystra/host-kit/schema-faults'
import { DURATION_PATTERN } from './duration.ts'
import { didYouMean, suggest } from './suggest.ts'
import { plainlyFits } from './plain-schema.ts'
import type { Finding } from './problem.ts'
import { ID_PATTERN, NAME_PATTERN } from './names.ts'
import { faultsAgainstUserSchema } from './user-schema.ts'

/** Gives a function that reports a document's faults against one of Crystra's own schemas. */
export const documentChecker =
  (schema: object) =>
  (data: Json): Finding[] =>
    faultsIn(schema, data).map((fault) => toFinding(fault, data))

/** Faults of a value against a schema from a workflow. Throws when the schema itself is invalid. */
export function checkValue(schema: JsonObject, value: Json): Finding[] {
  if (plainlyFits(schema, value)) return []
  return faultsAgainstUserSchema(schema, value).map((fault) => toFinding(fault, value))
}

/** The faults as one sentence each, named from `root`. */
export function describeFindings(root: string, findings: Finding[]): string {
  return findings
    .slice(0, 10)
    .map(({ path, message }) => `${[root, ...path].join('.')}: ${message}`)
    .join(' ')
}

/** What fits each of the language's patterns. */
const PATTERN_TITLES = new Map([
  [ID_PATTERN, 'a name of letters, digits and "_" that does not start with a digit'],
  [NAME_PATTERN, 'a name of letters, digits, "-" and "_"'],
  [DURATION_PATTERN, 'a duration such as 500ms, 30s, 5m, 2h or 1d'],
  ['^any$', 'a list of exit codes, or "any"'],
])

function toFinding(fault: Fault, data: Json): Finding {
  const { path, isInKey, keyword } = fault
  // The title in a user's schema names the input, and does not say what fits it.
  const node = { ...fault.node, title: PATTERN_TITLES.get(String(fault.node.pattern)) ?? null }
  const found = isInKey ? path.at(-1) : path.reduce<unknown>((parent, key) => Object(parent)[key], data)
  const subject = `${isInKey ? '' : 'The value '}${typeof found === 'number' ? found : JSON.stringify(found)?.slice(0, 60)}`
  const complaint = adviceOnForm(keyword, node) ? 'does not have the right form' : describeFault({ ...fault, node })
  const message = `${subject} ${complaint}.${adviceOn(keyword, node, found)}`
  // A key that is missing has no place in the file, so its parent is pointed at.
  if (keyword === 'required') return { path: path.slice(0, -1), message }
  return isInKey ? { path, atKey: true, message } : { path, message }
}

/** What fits a pattern or a format, in words. The validator would only quote it. */
function adviceOnForm(keyword: string, { pattern, title, examples, format }: JsonObject): string | undefined {
  if (keyword === 'pattern' && !title) return adviceOnPattern(String(pattern), examples)
  return keyword === 'format' ? adviceOnFormat(String(format)) : undefined
}

/** A sentence to append that says what to write instead, or nothing. */
function adviceOn(keyword: string, node: JsonObject, found: unknown): string {
  if (keyword === 'additionalProperties') {
    const known = Object.keys(node.properties ?? {}).filter((name) => name !== '$schema')
    return suggest(found === 'name' && known.includes('id') ? 'id' : String(found), known)
  }
  if (keyword === 'enum') return didYouMean(String(found), [node.enum].flat().map(String))
  if (keyword === 'type' && !node.title && found !== null && [node.type].flat().includes('string'))
    return ' If it is text, put it in quotes.'
  const advice = adviceOnForm(keyword, node)
  return advice ? ` ${advice}` : ''
}
