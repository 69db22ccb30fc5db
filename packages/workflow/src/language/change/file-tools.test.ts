import { expect, test } from 'vitest'
import { editedText, writtenText } from './file-tools.ts'

test.each([
  ['\uFEFFa\r\nb\r\n', 'a\nb', 'c\nd', '\uFEFFc\r\nd\r\n'],
  ['\uFEFFa\n', '\uFEFFa', '\uFEFF$&', '\uFEFF$&\n'],
  ['a\r\nb\nc\r\nd', 'c', 'x\ny', 'a\r\nb\nx\r\ny\r\nd'],
])('an edit of %j keeps the other bytes', (saved, old_string, new_string, expected) => {
  expect(editedText('f', saved, { old_string, new_string })).toBe(expected)
})

test('an edit needs one match, unless it replaces all', () => {
  expect(() => editedText('f', 'aa', { old_string: 'b', new_string: 'c' })).toThrow('was not found')
  expect(() => editedText('f', 'aa', { old_string: 'a', new_string: 'c' })).toThrow('matched 2 times')
  expect(editedText('f', 'aa', { old_string: 'a', new_string: 'c', replace_all: true })).toBe('cc')
})

test.each([
  [undefined, 'a\n', 'a\n'],
  ['\uFEFFx\r\n', 'a\nb\r\n', '\uFEFFa\r\nb\r\n'],
  ['\uFEFFx\n', '\uFEFFa\n', '\uFEFFa\n'],
  ['x\n', 'a\r\n', 'a\r\n'],
  ['\uFEFFx\r\n', '', ''],
])('a write over %j of %j leaves %j', (saved, content, expected) => {
  expect(writtenText(saved, content)).toBe(expected)
})
