import { isObject, type Json, mapValues } from '@crystra/host-kit/json'
import { type Field, nameOfMember } from '@crystra/host-kit/redaction/fields'

/** The host matches, parses or replays these. Inside a call's arguments or a result's `meta` they are only data. */
const STRUCTURAL =
  /^(?:id|\w+Ids?|type|blockType|kind|role|plugin|form|target|outcome|name|toolName|provider|model|\w*[sS]ignature|replayState|attachment)$/
const FREE_FORM = /^(?:arguments|meta)$/

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json
  } catch {
    return undefined
  }
}

function mapTexts(value: Json, change: (field: Field) => string, key = '', isData = false): Json {
  if (!isData && STRUCTURAL.test(key)) return value
  if (typeof value === 'string') {
    // A call's arguments are JSON in a string, whose escapes hide a secret, and it must still parse afterwards.
    const args = key === 'arguments' && !isData ? parsed(value) : undefined
    if (args === undefined) return change({ key, text: value })
    const changed = JSON.stringify(mapTexts(args, change, '', true))
    return changed === JSON.stringify(args) ? value : changed
  }
  const holdsData = isData || FREE_FORM.test(key)
  const nameOf = (member: string): string =>
    holdsData ? nameOfMember(value, member, key) : Array.isArray(value) ? key : member
  if (Array.isArray(value)) return value.map((item, at) => mapTexts(item, change, nameOf(`${at}`), holdsData))
  // Providers sign reasoning, and refuse it once changed.
  if (!isObject(value) || (!isData && value.type === 'reasoning')) return value
  return mapValues(value, (item, name) => mapTexts(item, change, nameOf(name), holdsData))
}

/** A session event's data with its texts redacted, or the same object when it holds no secret. */
export function redactEvent(data: Json, redact: (fields: Field[]) => string[]): Json {
  const fields: Field[] = []
  mapTexts(data, (field) => (fields.push(field), field.text))
  if (fields.length === 0) return data
  const texts = redact(fields)
  let at = 0
  return fields.every(({ text }, index) => text === texts[index]) ? data : mapTexts(data, () => texts[at++] ?? '')
}
