import { expect, test } from 'vitest'
import { savedLike } from './line-ends.ts'

test.each([
  ['a\nb\n', 'a\nc', 'a\nc'],
  ['\uFEFFa\r\nb', 'x\na\nb\n', '\uFEFFx\r\na\r\nb\r\n'],
  ['\uFEFFa\n', '\uFEFFb\n', '\uFEFFb\n'],
  ['a\rb\r', 'a\nc\n', 'a\rc\r'],
  ['', 'a\nb', 'a\nb'],
  ['a\r\nb\nc\r\n', 'a\nB\nc\n', 'a\r\nB\nc\r\n'],
  ['a\nb\r\nc\n', 'top\na\nb\nnew\nc\n', 'top\na\nb\r\nnew\r\nc\n'],
  ['\uFEFFa\r\nb\nc\r\nd', 'b\nc\nd\ne', '\uFEFFb\nc\r\nd\r\ne'],
  ['printf "a\rb"\nold\n', 'printf "a\nb"\nnew\n', 'printf "a\rb"\nnew\n'],
])('the file %j, edited to %j, is saved as %j', (file, edited, saved) => {
  expect(savedLike(file, edited)).toBe(saved)
})
