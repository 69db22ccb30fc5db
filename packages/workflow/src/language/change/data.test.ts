import { isObject, type Json } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { applyEdits, type Edit } from './index.ts'

/** In the file, `«new»` is only there after the edit, and `‹old›` only before. */
type Case = [path: string, marked: string, edit: Edit]

const TWO_DOCUMENTS = 'kind: Service\nspec:\n  n: 1\n---\nkind: Pod\nspec:\n  n: 1\n  m: 1\n'

// prettier-ignore
const CASES: Case[] = [
  ['a.json', '{\n\t"v" : ‹"1"›«"2"», // c\n\t"w": [1,2]\n}\n', { set: 'v', value: '2' }],
  ['a.json', '{ "n": 1.0, "big": 12345678901234567890 }\n', { set: 'n', value: 1 }],
  ['a.json', '{\n  "a.b": 1,\n«  "a.c": "ü\\"",\n»  "b": 2\n}\n', { set: '["a.c"]', value: 'ü"', new: true, at: 'sorted' }],
  ['a.json', '{\n«  "a": 0,\n»  // About b\n  "b": 2\n}\n', { set: 'a', value: 0, new: true, at: 'sorted' }],
  ['a.json', '{\n    "a": 1«,» // About a\n«    "b": {\n        "c": 2\n    }\n»}\n', { set: 'b.c', value: 2, new: true, parents: true }],
  ['a.jsonc', '{\n  "a": 1,\n«  "b": 2,\n»}\n', { set: 'b', value: 2, new: 'allowed' }],
  ['a.json', '{"a":1«,"b":2»}\n', { set: 'b', value: 2, new: true }],
  ['a.json', '{\n  "d": {«\n    "a": 1\n  »},\n  "e": 1\n}\n', { set: 'd.a', value: 1, new: true }],
  ['.babelrc', '{ "p": ["a", «"b", »"c"] }\n', { add: 'p', value: 'b', at: 'sorted' }],
  ['a.json', '[\n  { "id": 1 }«,\n  { "id": 2 }»\n]\n', { add: '.', value: { id: 2 } }],
  ['a.json', '{\n  "a": 1‹,› // a, really\n‹  "b": 2 // b\n›}\n', { delete: 'b' }],
  ['a.json', '{\n‹  "a": [\n    1\n  ],\n›  // About b\n  "b": 2\n}\n', { delete: 'a' }],
  ['a.json', '{ "a": {‹\n  "b": 1\n›} }\n', { delete: 'a.b' }],
  ['a.json', '{ "a": [‹80, ›443] }\n', { delete: 'a', value: '80' }],
  ['a.yml', '# Top\na:   ‹1›«2»  # why\n\nb: [x,y]\n', { set: 'a', value: 2 }],
  ['a.yml', "a: '‹x›«it''s»'\n", { set: 'a', value: "it's" }],
  ['a.yml', 'a: ‹x›«"no"»\n', { set: 'a', value: 'no' }],
  ['a.yml', 'a: ‹x›«"1.10"»\n', { set: 'a', value: '1.10' }],
  ['a.yml', 'a: &n ‹1›«2»\nb: *n\n', { set: 'a', value: 2 }],
  ['a.yml', 'a:« 1» # none\nb: 2\n', { set: 'a', value: 1 }],
  ['a.yml', 'a:‹ |\n  x\n  y›« z»\n\n# About b\nb: 2\n', { set: 'a', value: 'z' }],
  ['a.yml', 'c:\n  - name: a\n    image: a:1\n  - name: b\n    image: b:‹1›«2»\n', { set: 'c[name=b].image', value: 'b:2' }],
  ['a.yml', 'c:\n  - 1\n  - ‹2›«3»\n', { set: 'c[-1]', value: 3 }],
  ['a.yml', 'a:\n    b: 1 # b\n«    c:\n        d: 2\n»\n# About e\ne: 1\n', { set: 'a.c', value: { d: 2 }, new: true }],
  ['a.yml', 'm:\n«  - al\n»  # Lead\n  - bo\n', { add: 'm', value: 'al', at: 'sorted' }],
  ['a.yml', 'm:\n- "a"\n«- "b"\n»n: 1\n', { add: 'm', value: 'b' }],
  ['a.yml', 'm:\n«  - a\n»n: 1\n', { add: 'm', value: 'a' }],
  ['a.yml', 'm: [a«, "b, c"»]\n', { add: 'm', value: 'b, c' }],
  ['a.yml', 's:\n  - name: a\n«  - name: b\n    run: |\n      x\n      y\n»', { add: 's', value: { name: 'b', run: 'x\ny\n' } }],
  ['a.yml', 'm:\n  - a # a\n‹  - b # b\n›  - c\n', { delete: 'm', value: 'b' }],
  ['a.yml', 'm:« []» # all\n‹  - a\n›n: 1\n', { delete: 'm', value: 'a' }],
  ['a.yml', '- ‹a: 1\n  ›b: 2\n', { delete: '[0].a' }],
  ['a.yml', 's:\n  a: 1\n\n  b: 2\n«\n  c: 3\n»\nv: 1\n', { set: 's.c', value: 3, new: true }],
  ['a.yml', 's:\n‹  a: 1\n\n›  b: 2\n', { delete: 's.a' }],
  ['a.yml', 's:\n  a: 1\n‹\n  b: 2\n›\nv: 1\n', { delete: 's.b' }],
  ['a.yml', 'a: ‹1›«"x\\ny"»\n  # Old\nb: 2\n', { set: 'a', value: 'x\ny' }],
  ['a.yml', 'a: |\n  x\n‹b:\n  c: 1\n  # d: 2\n›e: 3\n', { delete: 'b' }],
  ['a.yml', 'a:\n  c: 1\n  # d: 2\n«b: |-\n  x\n  y\n»', { set: 'b', value: 'x\ny', new: true }],
  ['a.yml', 'on:\n  200: ‹a›«b»\n', { set: 'on.200', value: 'b' }],
  ['a.yml', TWO_DOCUMENTS.replace('m: 1', 'm: ‹1›«2»'), { set: 'spec.m', value: 2 }],
  ['a.yml', TWO_DOCUMENTS.replace('n: 1', 'n: ‹1›«2»'), { set: '[kind=Service].spec.n', value: 2 }],
  ['a.md', '---\ndraft: true\n«date: 2025-01-31\n»---\n\na: b: c\n', { set: 'date', value: '2025-01-31', new: true }],
]

test.each(CASES)('%s: %j', (path, marked, edit) => {
  const before = marked.replace(/«[^»]*»|[‹›]/g, '')
  const after = marked.replace(/‹[^›]*›|[«»]/g, '')
  const onWindows = (text: string): string => `\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`
  expect(applyEdits(path, before, [edit])).toBe(after)
  expect(applyEdits(path, onWindows(before), [edit])).toBe(onWindows(after))
})

// prettier-ignore
test.each<[string, string, Edit, string]>([
  ['a.yml', 'a:\n  port: 1', { set: 'a.prot', value: 1 }, 'a.yml, edit 1 (set a.prot): a has no key "prot". Did you mean "port"? To add it, write "new: true".'],
  ['a.yml', 'a: 1', { set: 'a', value: 1, new: true }, 'a is already there.'],
  ['a.yml', 'a: 1', { set: 'b.c', value: 1, new: true }, 'write "parents: true"'],
  ['a.yml', 'a: 1', { set: 'a.b', value: 1, new: true }, 'a is a single value'],
  ['a.yml', 'a: [x]', { add: 'a', value: 'x' }, '"x" is already there, in a.'],
  ['a.yml', 'a: [{ name: x, v: 1 }]', { add: 'a', value: { name: 'x', v: 2 } }, 'An item with the name "x" is already there'],
  ['a.yml', 'a: { b: 1 }', { add: 'a', value: 'x' }, 'a is not a list.'],
  ['a.yml', 'a: [x, x]', { delete: 'a', value: 'x' }, 'a has "x" 2 times.'],
  ['a.yml', 'a: [{ n: 1 }]', { delete: 'a[n=2]' }, 'a has no item [n=2].'],
  ['a.yml', 'a: &x { n: 1 }\nb: *x', { set: 'b.n', value: 2 }, 'b is an alias.'],
  ['a.yml', 'a: &x 1\nb: *x', { delete: 'a' }, 'no longer valid YAML'],
  ['a.yml', TWO_DOCUMENTS, { set: 'spec.n', value: 2 }, 'Several documents of the file have spec.n.'],
  ['a.json', '{"a": 1, "a": 2}', { delete: 'a' }, 'a is there 2 times.'],
  ['a.json', '{"a.b": 1}', { delete: 'a.b' }, 'Write a key that holds dots as ["a.b"].'],
  ['a.json', '{\n"a": 1\n"b": 2}', { delete: 'a' }, 'The file is not valid JSON (line 3: comma expected).'],
  ['a.toml', 'a = 1', { delete: 'a' }, 'use "replaceLine"'],
])('%s holding %j refuses %j', (path, text, edit, message) => {
  expect(() => applyEdits(path, text, [edit])).toThrow(message)
})

const PIECES = [
  'a',
  'b',
  ' ',
  ': ',
  ' #',
  '\n',
  '"',
  "'",
  ',',
  '-',
  '[',
  '}',
  '//',
  'no',
  '1',
  '.',
  '\t',
  '&',
  '*',
  '|',
  'é',
]
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }).map((pieces) => pieces.join(''))
const { value: anyValue } = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(text, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}))

const LAYOUTS: [path: string, write: (value: Json) => string][] = [
  ['a.json', (value) => JSON.stringify(value)],
  ['a.json', (value) => JSON.stringify(value, null, 2)],
  ['a.yml', (value) => stringify(value)],
  ['a.yml', (value) => stringify(value, { indent: 4, indentSeq: false })],
  ['a.yml', (value) => stringify(value, { collectionStyle: 'flow', lineWidth: 30 })],
]

function* placesIn(value: Json, path: string[]): Generator<[holder: Record<string, Json>, path: string[]]> {
  if (typeof value !== 'object' || value === null) return
  for (const [key, inner] of Object.entries(value)) {
    yield [value as Record<string, Json>, [...path, key]]
    yield* placesIn(inner, [...path, key])
  }
}

test('an edit of the text does what the same edit of the data does, in any layout', () => {
  const choices = fc.record({ root: anyValue, value: anyValue, key: text, place: fc.nat(), verb: fc.nat(3) })
  const property = fc.property(
    choices,
    fc.constantFrom(...LAYOUTS),
    ({ root, value, key, place, verb }, [name, write]) => {
      const data = structuredClone({ root, last: 1 })
      const before = write(data)
      fc.pre(JSON.stringify(parse(before, { logLevel: 'silent' })) === JSON.stringify(data))
      const places = [...placesIn(data, [])]
      const [holder, path] = places[place % places.length] ?? [{}, []]
      const last = path.at(-1) ?? ''
      const target = holder[last]
      let edit: Edit = { set: path, value }
      if (verb === 0) {
        edit = { delete: path }
        if (Array.isArray(holder)) holder.splice(Number(last), 1)
        else delete holder[last]
      } else if (verb > 1 && Array.isArray(target)) {
        edit = { add: path, value: { new: value }, at: verb === 2 ? 'start' : 'end' }
        target.splice(verb === 2 ? 0 : target.length, 0, { new: value })
      } else if (verb > 1 && isObject(target)) {
        edit = { set: [...path, key], value, new: 'allowed', at: verb === 2 ? 'sorted' : 'end' }
        target[key] = value
      } else holder[last] = value
      const after = applyEdits(name, before, [edit])
      expect(
        name === 'a.json' ? JSON.parse(after) : parse(after),
        `${before}\n${JSON.stringify(edit)}\n${after}`,
      ).toEqual(data)
    },
  )
  return fc.assert(property, { seed: 16, numRuns: 2000, includeErrorInReport: true })
})
