import { expect, test } from 'vitest'
import { describeOffer } from './describe-offer.ts'

test.each([
  ['note {text}', '"note {text}"'],
  ['note "{text}" under api', '“note "{text}" under api”'],
  ['记下“{text}”和"x"', '«记下“{text}”和"x"»'],
])('%s is quoted with marks of its own', (phrase, shown) => {
  expect(describeOffer({ kind: 'wording', workflow: 'note', request: '', phrase })).toContain(` ${shown} `)
})
