import { isObject, type Json } from '@crystra/host-kit/json'
import { indent } from '@crystra/host-kit/text'

/** Shows a value to a person: text as it is, an object as one line for each key, and anything else as JSON. */
export function showValue(value: Json): string {
  if (!isObject(value)) return typeof value === 'string' ? value : JSON.stringify(value)
  const lines = Object.entries(value).map(([key, item]) => {
    const text = typeof item === 'string' ? item : JSON.stringify(item)
    return text.includes('\n') ? `${key}:\n${indent(text)}` : `${key}: ${text}`
  })
  return lines.join('\n')
}
