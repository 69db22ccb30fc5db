// Completion of YAML from a JSON Schema: the keys that fit where the cursor is, and the values of an enum.
import type { Completion, CompletionResult } from '@codemirror/autocomplete'
import { yamlLanguage } from '@codemirror/lang-yaml'
import type { EditorSchema } from './contract.ts'

type SyntaxNode = ReturnType<typeof yamlLanguage.parser.parse>['topNode']

interface Place {
  /** The keys from the top down to here, with `null` for an item of a list. */
  path: (string | null)[]
  /** The other keys of the mapping, when a key is being written. */
  neighbours?: string[]
}

/**
 * Half-typed YAML parses badly, so a whole key or value is put in place of the word at the cursor. There is no place
 * inside a comment, a quotation or a longer text.
 */
function placeAt(before: string, after: string, isKey: boolean): Place | undefined {
  const text = `${before}${isKey && !after.startsWith(':') ? 'x: ' : 'x'}${after}`
  const word = yamlLanguage.parser.parse(text).resolveInner(before.length, 1)
  if (word.name !== 'Literal' || word.from !== before.length || isKey !== (word.parent?.name === 'Key'))
    return undefined
  function keyOf(pair: SyntaxNode): string {
    const key = pair.getChild('Key')
    return key ? text.slice(key.from, key.to).replace(/^["']|["']$/g, '') : ''
  }
  const ownPair = isKey ? word.parent?.parent : undefined
  const path: Place['path'] = []
  for (let node = (ownPair ?? word).parent; node; node = node.parent) {
    if (node.name === 'Pair') path.unshift(keyOf(node))
    if (node.name === 'Item') path.unshift(null)
  }
  const others = ownPair?.parent?.getChildren('Pair').filter(({ from }) => from !== ownPair.from)
  return { path, neighbours: others?.map(keyOf) }
}

function schemaAt(root: EditorSchema, path: Place['path']): EditorSchema | undefined {
  return path.reduce<EditorSchema | undefined>((schema, key) => {
    const { items, properties = {}, additionalProperties } = schema ?? {}
    const inner = key === null ? items : Object.hasOwn(properties, key) ? properties[key] : additionalProperties
    if (typeof inner !== 'object') return undefined
    return inner.$ref ? root.$defs?.[inner.$ref.replace('#/$defs/', '')] : inner
  }, root)
}

function keysOf({ properties = {}, dependentSchemas }: EditorSchema, neighbours: string[], end: string): Completion[] {
  const forbids = (key: string, other: string): boolean => dependentSchemas?.[key]?.properties?.[other] === false
  return Object.entries(properties).flatMap(([key, schema], index) =>
    !schema || neighbours.some((other) => other === key || forbids(key, other) || forbids(other, key))
      ? []
      : // The schema's own order puts the common keys first.
        { label: key, apply: key + end, detail: schema.description, type: 'property', boost: -index },
  )
}

function valuesOf({ enum: choices, type, description }: EditorSchema): Completion[] {
  const values = choices ?? (type === 'boolean' ? [true, false] : [])
  return values.map((value, index) => ({ label: String(value), detail: description, boost: -index }))
}

/** Says what may be written at the cursor. `isAsked` is set when the person pressed the key for it. */
export function completeFrom(
  root: EditorSchema,
  text: string,
  cursor: number,
  isAsked: boolean,
): CompletionResult | null {
  let from = cursor
  while (/[\w$]/.test(text[from - 1] ?? '')) from--
  const typed = text.slice(from, cursor)
  const before = text.slice(0, from)
  const after = text.slice(cursor).replace(/^[\w$]+/, '')
  const lead = before.slice(before.lastIndexOf('\n') + 1)
  // A list that opened on an empty line would take the Enter that is meant for another line.
  if (!isAsked && !typed && !lead.trim()) return null
  const isKey = !lead.trimEnd().endsWith(':')
  const place = placeAt(before, after, isKey)
  const schema = place && schemaAt(root, place.path)
  if (!schema) return null
  const options = isKey ? keysOf(schema, place.neighbours ?? [], after.startsWith(':') ? '' : ': ') : valuesOf(schema)
  const isFinished = !isAsked && options.some(({ label, apply = label }) => apply === typed)
  return options.length === 0 || isFinished ? null : { from, options }
}
