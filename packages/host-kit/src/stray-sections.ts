// DSH ignores a section of settings.yaml that no plugin asks for, so a slip there would switch rules off in silence.
import { distance } from 'fastest-levenshtein'
import { type Problem, problemsIn } from './config.ts'
import { isObject, type JsonObject } from './json.ts'

const MOST_TYPOS = 2

/** A name without its case, its punctuation and the product's name. */
const coreOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]|dsh|crystra/g, '')

const fits = (schema: object, value: unknown): boolean =>
  isObject(value) && Object.keys(value).length > 0 && problemsIn(schema, value).length === 0

/** Finds a plugin's section where it has been indented under another, such as `plugins:`. */
export function buriedSections(document: JsonObject, section: string, schema: object): Problem[] {
  const message = `is under another section of settings.yaml, where nothing reads it: move "${section}:" to the top`
  return Object.entries(document).flatMap(([parent, children]) =>
    Object.entries(isObject(children) ? children : {})
      .filter(([key, value]) => coreOf(key) === coreOf(section) && fits(schema, value))
      .map(([key]) => ({ path: `${parent}.${key}`, message })),
  )
}

/**
 * Finds the sections that were meant for a plugin: those with nearly its name, those whose content is valid settings of
 * the plugin, and its own keys that lost their indentation. `unclaimed` has the sections that no plugin asks for.
 */
export function straySections(unclaimed: JsonObject, section: string, schema: object): Problem[] {
  return Object.entries(unclaimed).flatMap(([path, value]) => {
    if (fits(schema, { [path]: value }))
      return { path, message: `is at the top of settings.yaml, where nothing reads it: indent it under "${section}:"` }
    const isMeant = distance(coreOf(path), coreOf(section)) <= MOST_TYPOS || fits(schema, value)
    return isMeant ? { path, message: `is a section of settings.yaml that nothing reads: name it "${section}"` } : []
  })
}
