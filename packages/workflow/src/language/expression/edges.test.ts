// Every function gives the right value or an error that names the cause, whatever it is given.
import type { Json, JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { UNDECODABLE } from '../undecodable.ts'
import { compileExpression } from './expression.ts'

const VARIABLES: JsonObject = {
  none: null,
  zero: 0,
  digit: '0',
  half: 1.5,
  pair: [1, 2],
  cut: `caf${UNDECODABLE}`,
  row: { a: 1 },
}

function evaluate(source: string, variables = VARIABLES): Json {
  const expression = compileExpression(source)
  expression.check()
  return expression.evaluate((name) => variables[name])
}

test.each<[string, Json]>([
  [
    '[round(-1.5, 0), round(1.005, 2), round(-2.345, 2), round(1250, -2), round(0.145 * 100, 0)]',
    [-2, 1.01, -2.35, 1300, 15],
  ],
  ['[round(9007199254740991.0, 0), round(1e300, 20), round(1e-9, 2)]', [9007199254740991, 1e300, 0]],
  [
    '[fixed(-0.001, 2), fixed(-0.005, 2), fixed(" 2.5\\n", 0), fixed(0.1, 20)]',
    ['0.00', '-0.01', '3', '0.10000000000000000000'],
  ],
  ['[fixed(1e21, 1), fixed(9007199254740993, 0)]', ['1000000000000000000000.0', '9007199254740993']],
  ['[int("007"), int("+5"), int(-1.9), double(" 1.5\\n"), double("1e3")]', [7, 5, -1, 1.5, 1000]],
  ['sort([9007199254740993, 9007199254740992])', ['9007199254740992', '9007199254740993']],
  ['["😀ab".substring(0, 1), "😀ab".substring(1), "😀ab".indexOf("b"), "b😀b".lastIndexOf("b")]', ['😀', 'ab', 2, 2]],
  ['["😀a😀a".indexOf("a", 2), "ab".indexOf("a", 2), "😀a😀a".lastIndexOf("a", 2)]', [3, -1, 1]],
  ['"a😀𠮷".split("")', ['a', '😀', '𠮷']],
  ['captureAll("😀a", r".?")', ['😀', 'a', '']],
  ['["ÉA".lowerAscii(), "éa".upperAscii()]', ['Éa', 'éA']],
  ['[recase("नमस्ते दुनिया", "kebab"), recase("cafe\\u0301Noir", "snake")]', ['नमस्ते-दुनिया', 'cafe\u0301_noir']],
  [
    '[recase("สวัสดี ชาวโลก", "snake"), recase("用户 列表", "kebab"), recase("a\\tb\\nc", "title")]',
    ['สวัสดี_ชาวโลก', '用户-列表', 'A\tB\nC'],
  ],
  [
    '[mentions("cafe\\u0301", "café"), mentions("cafe\\u0301", "cafe"), mentions("नमस्ते", "नम"), mentions("修复登录", "登录")]',
    [true, false, false, true],
  ],
  ['[mentions(none, "null"), mentions(["a b", none], "b"), mentions(12, 12)]', [false, true, true]],
  [
    '[nextVersion("2025.01.09", "patch"), nextVersion("1.0.9007199254740993", "patch")]',
    ['2025.01.10', '1.0.9007199254740994'],
  ],
  ['formatDate("2025-03-04T05:06:07Z", "YYYY-MM-DDTHH:mm:ssZ M月D日")', '2025-03-04T05:06:07Z 3月4日'],
  ['[addMonths("0000-01-31", 1), addMinutes("2025-01-01T00:00:00", 0.1)]', ['0000-02-29', '2025-01-01T00:00:06']],
  ['minutesBetween("2025-01-01T00:00:00.4Z", "2025-01-01T00:00:01Z")', 0.01],
  [
    '[timeOfDay("3:30", 20), timeOfDay("12", 8), timeOfDay("12:30", 13), timeOfDay("12am", 8)]',
    ['03:30:00', '12:00:00', '00:30:00', '00:00:00'],
  ],
  ['timestamp("2025-01-31T09:00:00.123456+08:00") + duration("1.5h")', '2025-01-31T02:30:00.123Z'],
  ['replace(cut, "\\uFFFD", "?")', 'caf?'],
  ['toJson([cut, "\\\\udcfd"])', `["caf${UNDECODABLE}","\\\\udcfd"]`],
])('%s', (source, expected) => {
  expect(evaluate(source)).toEqual(expected)
})

test.each([
  ['fixed(none, 2)', 'null is not a number'],
  ['fixed("", 2)', 'empty text is not a number'],
  ['fixed(true, 2)', 'true is not a number'],
  ['fixed(1, -1)', 'from 0 up'],
  ['round([], 2)', 'a list is not a number'],
  ['round(1, half)', 'not a number of decimal places'],
  ['int("0b11")', '"0b11" is not a number'],
  ['int("1.5")', 'not a whole number'],
  ['int(1e300)', 'too large for an int'],
  ['double("0x10")', 'is not a number'],
  ['double("NaN") > 1', 'is not a number'],
  ['1 / zero > 1', 'division by zero'],
  ['string(half % zero)', 'division by zero'],
  ['1e308 * 10 > 0', 'too large'],
  ['9007199254740993 + zero', 'more digits than a double'],
  ['digit == 0', 'the text "0" never equals 0'],
  ['0.0 != digit', 'never equals 0'],
  ['sum([1, none])', 'holds null'],
  ['take(pair, -1)', 'from 0 up'],
  ['tail("a", half)', 'from 0 up'],
  ['pair[half]', /index|key/i],
  ['pair[-1]', /index|key/i],
  ['sortBy(["ab", "c"], "length")', 'an item has no "length"'],
  ['"😀".substring(0, 2)', 'the text has 1 characters'],
  ['"abc".substring(2, 1)', 'comes before the start'],
  ['"abc".substring(half)', 'whole number'],
  ['replace("a", "", "-")', 'is empty'],
  ['mentions("null", none)', 'got null'],
  ['mentions(row, "object")', 'got a mapping'],
  ['formatDate("2025-01-31", "yyyy-MM-dd")', '"yyyy" is not a field'],
  ['formatDate("2025-01-31", "%Y")', '"Y" is not a field'],
  ['formatDate("2025-01-31", "DDD")', '"DDD" is not a field'],
  ['formatDate("2025-01-31", "[D")', '"[" is not a field'],
  ['formatDate("2025-01-31", "YYYY-mm-DD")', 'The month is MM'],
  ['formatDate("2025-01-31T09:00+08:00", "HH:mmZ")', '"Z" is not a field'],
  ['date("2025-01-31T09:00+99:99")', 'is not a date'],
  ['addMinutes("2025-01-31T09:00", 0.5)', 'has no seconds'],
  ['addDays("2025-01-31", 1e18)', /outside the years|no time of day/],
  ['timestamp("2025-02-30T00:00:00Z")', 'is not a date'],
  ['timestamp("2025-01-31T09:00:00.000")', 'needs a time and an offset'],
  ['duration("h")', 'is not a duration'],
  ['minutes("PT")', 'is not a duration'],
  ['minutes("P1.2.3D")', 'is not a duration'],
  ['timeOfDay("0pm", 8)', 'is not a time'],
  ['timeOfDay("3", 25)', 'is not an hour'],
  ['bytes(cut).base64()', 'not UTF-8'],
  ['recase(cut, "kebab")', 'not UTF-8'],
])('%s fails', (source, message) => {
  expect(() => evaluate(source)).toThrow(message)
})

test.each(
  `fromJson(x) int(x) double(x) bool(x) round(x,1) round(1,x) fixed(x,1) fixed(1,x) string(x) size(x) bytes(x) lines(x) tail(x,1)
  tail("a",x) capture(x,"a") captureAll(x,"a") x.matches("a") replace(x,"a","b") replace("a","a",x) lower(x) upper(x) recase(x,"kebab")
  nextVersion(x,"major") x.trim() x.split(",") x.substring(0) "a".substring(x) x.indexOf("a") "a".contains(x) items(x) first(x)
  last(x) only(x) take(x,1) take([1],x) sum(x) join(x) join([1],x) distinct(x) flatten(x) reverse(x) sort(x) sortBy(x,"a") date(x)
  addDays(x,1) addDays("2025-01-01",x) addMonths(x,1) weekday(x) daysBetween(x,x) minutesBetween(x,x) formatDate(x,"D") minutes(x)
  timeOfDay(x,8) timestamp(x) duration(x) x+1 x+"a" x*2 x<1 !x -x x.map(i,i)`.split(/\s+/),
)('%s refuses null and a value of the wrong type', (source) => {
  expect(() => evaluate(source, { x: null })).toThrow(/null/)
  if (!/^(?:size|x\.map)/.test(source)) expect(() => evaluate(source, { x: { a: 1 } })).toThrow(/map/)
})

const SEEDED = { seed: 7, numRuns: 200 }
const text = fc.string({ unit: fc.constantFrom('a', 'B', ' ', ',', '😀', '𠮷', '中', 'e\u0301', 'स्ते') })

test('size, substring, indexOf and split count the same characters', () => {
  const law = `cel.bind(at, n % (size(t) + 1), [
    t.substring(0, at) + t.substring(at) == t, size(t.substring(0, at)) == at, size(t.split("")) == size(t),
    t.indexOf(t.substring(at), at) == at, t.lastIndexOf(t.substring(at)) == at, t.split(",").join(",") == t])`
  const property = fc.property(text, fc.nat(), (t, n) => !(evaluate(law, { t, n }) as Json[]).includes(false))
  return fc.assert(property, SEEDED)
})

test('recase keeps every letter and mark', () => {
  const letters = (value: Json): string =>
    String(value)
      .toLowerCase()
      .replace(/[^\p{L}\p{M}]/gu, '')
  const style = fc.constantFrom('kebab', 'snake', 'constant', 'camel', 'pascal', 'title', 'sentence')
  return fc.assert(
    fc.property(text, style, (t, s) => letters(evaluate('recase(t, s)', { t, s })) === letters(t)),
    SEEDED,
  )
})

test('fixed and round agree with decimal arithmetic', () => {
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), (thousandths) => {
    const cents = Math.sign(thousandths) * Math.floor((Math.abs(thousandths) + 5) / 10) + 0
    expect(evaluate('[round(x, 2), fixed(x, 2)]', { x: thousandths / 1000 })).toEqual([
      cents / 100,
      (cents / 100).toFixed(2),
    ])
  })
  return fc.assert(property, SEEDED)
})

test('adding days, counting them and the weekday agree', () => {
  const day = fc.integer({ min: -3e5, max: 1e6 }).map((days) => new Date(days * 864e5).toISOString().slice(0, 10))
  const law = `cel.bind(e, addDays(d, n), daysBetween(d, e) == n && addDays(e, -n) == d
    && (weekday(e) - weekday(d) - n) % 7 == 0 && formatDate(e, "YYYY-MM-DD") == e)`
  return fc.assert(
    fc.property(day, fc.integer({ min: -9999, max: 9999 }), (d, n) => evaluate(law, { d, n }) === true),
    SEEDED,
  )
})
