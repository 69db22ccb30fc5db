import type { Json, JsonObject } from '@crystra/host-kit/json'
import { RE2JS } from 're2js'
import { TEXT_FORMATS } from '../formats.ts'
import type { Piece } from './message.ts'
import { createEnumReader, readBoolean, readInteger, readNumber } from './scalars.ts'
import { isStandIn } from './stand-ins.ts'
import { TIME_READERS } from './time/formats.ts'
import type { Now } from './types.ts'
import { hasSeveralWords, isOneWord, looksLikeOption, runsOn } from './words.ts'

export interface SlotReader {
  /** The value, or `undefined` where the slot does not take this piece. */
  read(piece: Piece, now: Now): Json | undefined | Promise<Json | undefined>
  /** Whether unquoted text that it took may hide a clause. */
  isLoose?(text: string): boolean
  /** Whether unquoted text that it took only points at a value, as "it" does. */
  isStandIn?(text: string, isShouted?: boolean): boolean
  /** It takes text of any shape, so its own shape does not show where it ends. */
  shapeless?: boolean
}

const SCALAR_READERS = new Map<string, (text: string) => Json | undefined>([
  ['number', readNumber],
  ['integer', readInteger],
  ['boolean', readBoolean],
])

export function typesOf(schema: JsonObject): string[] {
  const types = [schema.type].flat().filter((type) => typeof type === 'string')
  const usable = types.filter((type) => type !== 'null')
  return usable.length > 0 ? usable : ['string']
}

export function compilePattern(pattern: string): RE2JS {
  return RE2JS.compile(RE2JS.translateRegExp(pattern))
}

export function createSlotReader(schema: JsonObject, slot: { freeText: boolean; looksBack: boolean }): SlotReader {
  const choices = schema.const === undefined ? schema.enum : [schema.const]
  if (Array.isArray(choices)) {
    const readEnum = createEnumReader(choices)
    return { read: ({ text }) => readEnum(text) }
  }

  const types = typesOf(schema)
  if (!types.includes('string')) {
    return {
      read: ({ text }) => types.map((type) => SCALAR_READERS.get(type)?.(text)).find((value) => value !== undefined),
    }
  }

  const readTime = typeof schema.format === 'string' ? TIME_READERS.get(schema.format) : undefined
  if (readTime) return { read: ({ text }, now) => readTime(text, now, slot.looksBack) }

  // A word that the pattern spells out, as in ^(all|v\d+)$, is one of the author's values.
  const spelled: string[] = String(schema.pattern ?? '').match(/(?<![\\[-])\p{L}{2,}/gu) ?? []
  const reader: SlotReader = {
    ...createTextReader(schema, slot.freeText || schema.format === 'text'),
    isStandIn: (text, isShouted) => isStandIn(text, isShouted) && !spelled.includes(text),
  }
  const format = typeof schema.format === 'string' ? TEXT_FORMATS.get(schema.format) : undefined
  if (!format) return reader
  const fits = ({ text, quoted }: Piece): boolean =>
    format.test(text) && (quoted || !(runsOn(text) || reader.isStandIn?.(text)))
  return { ...reader, read: (piece, now) => (fits(piece) ? reader.read(piece, now) : undefined) }
}

function createTextReader(schema: JsonObject, isFreeText: boolean): SlotReader {
  if (typeof schema.pattern === 'string') {
    const pattern = compilePattern(schema.pattern)
    return {
      read: (piece) => (isData(piece) && pattern.testExact(piece.text) ? piece.text : undefined),
      isLoose: (text) => !isOneWord(text),
    }
  }
  if (isFreeText) {
    return { read: (piece) => (isData(piece) ? piece.text : undefined), isLoose: hasSeveralWords, shapeless: true }
  }
  return {
    read: (piece) => (isData(piece) && (piece.quoted || isOneWord(piece.text)) ? piece.text : undefined),
    shapeless: true,
  }
}

function isData({ text, quoted }: Piece): boolean {
  return quoted || !looksLikeOption(text)
}
