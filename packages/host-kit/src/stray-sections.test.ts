import { expect, test } from 'vitest'
import { buriedSections, straySections } from './stray-sections.ts'

const object = (properties) => ({ type: 'object', properties, additionalProperties: false })
const SCHEMA = object({ sandbox: object({ approval: { enum: ['ask', 'never'] } }) })
const told = (unclaimed) =>
  straySections(unclaimed, 'runtime-kit', SCHEMA).map(({ path, message }) => `${path} ${message}`)

test.each([
  'runtime_kit',
  'runtimeKit',
  'Runtime Kit',
  'runtime-kti',
  '@crystra/runtime-kit',
  'dsh-crystra-runtime-kit',
])('the section %s was meant for the plugin, whatever it holds', (name) =>
  expect(told({ [name]: { anything: 1 } })).toEqual([expect.stringContaining('name it "runtime-kit"')]),
)

test('valid settings are found under any name, and under none', () => {
  expect(told({ kit: { sandbox: { approval: 'never' } }, sandbox: { approval: 'never' } })).toEqual([
    expect.stringMatching(/^kit .*name it "runtime-kit"/),
    expect.stringMatching(/^sandbox .*indent it under "runtime-kit:"/),
  ])
})

test("other plugins' sections, and empty ones, are left alone", () => {
  expect(told({ sandbox: { image: 'debian' }, 'csp-runtime': { a: 1 }, theme: {} })).toEqual([])
})

test('a section that is indented under another is found, and a namesake with other keys is not', () => {
  const schema = { type: 'object', properties: { deny: { type: 'array' } }, additionalProperties: false }
  const document = { plugins: { runtime_kit: { deny: [] } }, theme: { 'runtime-kit': { colour: 'red' } }, list: [1] }
  expect(buriedSections(document, 'runtime-kit', schema).map(({ path }) => path)).toEqual(['plugins.runtime_kit'])
})
