import { expect, test } from 'vitest'
import { compileLinePattern } from './line-pattern.ts'

test.each([
  [String.raw`\bcafé\b`, 'un café noir', true],
  [String.raw`\bcaf\b`, 'un café noir', false],
  [String.raw`(?i)\<CAFÉ\>`, 'un café noir', true],
  [String.raw`caf\Bé`, 'un café noir', true],
  [String.raw`\b文件\b`, '源文件', false],
  [String.raw`\b\w+\b!`, '你好!', true],
  [String.raw`\\b`, 'é\\b', true],
])('whether %s matches "%s" is %s', (pattern, line, isMatch) => {
  expect(compileLinePattern(pattern)(line)).toBe(isMatch)
})

test('a pattern with a boundary does not backtrack through a line that cannot match', () => {
  expect(compileLinePattern(String.raw`\b(\w+\s?)+!`)('déjà vu '.repeat(100))).toBe(false)
})
