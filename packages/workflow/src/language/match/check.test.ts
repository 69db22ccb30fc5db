import { expect, it } from 'vitest'
import { checkPhrase, type InputSchemas } from './index.ts'

const tag: InputSchemas = { tag: { type: 'string' } }
const pair: InputSchemas = { a: {}, b: {} }

it.each<[string, InputSchemas]>([
  ['release notes since {tag}', tag],
  ['生成{tag}以来的发布说明。', tag],
  ['wrap {{{tag}}}', tag],
  ['copy {a} {b}', pair],
  ['note {a}: {b...}', pair],
  ['status', { list: { type: 'array', default: [] } }],
])('accepts %s', (phrase, inputs) => {
  expect(checkPhrase(phrase, inputs)).toEqual([])
})

it.each<[string, InputSchemas, string, string | undefined]>([
  ['open {brnch}', { branch: { default: 'main' } }, 'Did you mean "branch"?', '{brnch}'],
  ['open {constructor}', {}, 'names no input', '{constructor}'],
  ['release notes', tag, '"tag" has no slot', undefined],
  ['diff {tag} and {tag...}', tag, 'two slots', '{tag...}'],
  ['since {tag', tag, 'no partner', '{tag'],
  ['since tag} now', tag, 'no partner', '} now'],
  ['#{tag}!', tag, 'at least one word', undefined],
  ['', {}, 'at least one word', undefined],
  ['add {list}', { list: { type: 'array' } }, 'is an array', '{list}'],
  ['note {a} {b...}', pair, 'between them', '{b...}'],
  ['open {id}', { id: { pattern: '(?=a)b' } }, 'RE2 cannot compile', '{id}'],
])('refuses %s', (phrase, inputs, message, near) => {
  expect(checkPhrase(phrase, inputs)).toEqual([{ message: expect.stringContaining(message), near }])
})
