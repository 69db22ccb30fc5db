import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { mergeInto } from './merge.ts'

const OLD = { domain: 'a.test', action: 'deny' }
const NEW = { domain: 'b.test', action: 'allow' }
const PATCH = { kit: { network: [OLD, NEW] } }

/** Whether the second text is the first with characters put in. */
function onlyAdds(before: string, after: string): boolean {
  let found = 0
  for (const character of after) if (character === before[found]) found++
  return found === before.length
}

const BLOCK = `# Mine\nother:   {a: 1}   # odd\n\n\nkit:\n    network:\n    # Why\n    -   domain: 'a.test'  # this one\n        action: deny\n    # Later\n    z: 1\n`

test.each([
  ['', ''],
  ['only comments', '# One\n# Two'],
  ['only a BOM', '\uFEFF'],
  ['only markers', '---\n# One\n...\n'],
  ['a block list', BLOCK],
  ['CRLF and a BOM', `\uFEFF${BLOCK.replaceAll('\n', '\r\n')}`],
  ['a flow list', 'kit:\n  network: [{domain: a.test, action: deny}] # kept'],
  ['an empty list', 'kit:\n  network: [] # kept\n'],
  ['an empty key', 'kit: # kept\n  # and this\nother: 1\n'],
  ['a list that is commented out', 'kit:\n  network:\n    # - domain: c.test\n'],
  ['another section', '---\nother: 1 # kept\n# End\n'],
  ['JSON', '{"other":1,"kit":{}}'],
])('a merge only adds to a file with %s', (_, before) => {
  const after = mergeInto('settings.yaml', before, PATCH)

  expect(parse(after)).toMatchObject(PATCH)
  expect(onlyAdds(before, after), after).toBe(true)
  if (before.includes('\r')) expect(after).not.toMatch(/[^\r]\n/)
  expect(mergeInto('settings.yaml', after, PATCH)).toBe(after)
})

test.each(['~\n', 'null', '# kept\r\nNULL # too\r\n'])('the null in %j gives way', (before) => {
  const after = mergeInto('settings.yaml', before, PATCH)

  expect(parse(after)).toEqual(PATCH)
  expect(after.match(/# \w+/g)).toEqual(before.match(/# \w+/g))
})

test('a text that would be broken is refused', () => {
  expect(() => mergeInto('settings.yaml', '--- ~\n', PATCH)).toThrow('Empty the file first')
})

test('a changed item keeps its place and its comments', () => {
  const patch = { kit: { network: [{ ...OLD, action: 'allow' }] } }

  expect(mergeInto('settings.yaml', BLOCK, patch)).toBe(BLOCK.replace('deny', 'allow'))
})

test('an alias is written out, and its anchor is left alone', () => {
  const before = 'shared: &rules\n  - {domain: a.test, action: deny} # kept\nkit:\n  network: *rules\n'
  const after = mergeInto('settings.yaml', before, PATCH)

  expect([parse(after), after.includes('# kept')]).toEqual([{ shared: [OLD], ...PATCH }, true])
})
