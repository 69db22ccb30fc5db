import { wordsIn } from '@crystra/host-kit/split-words'
import { expect, test } from 'vitest'
import { unclearInput } from './unclear-input.ts'

test.each(['run release -i note=two words', 'task run release --input note=two words --json'])(
  '%s is refused',
  (line) => expect(unclearInput(wordsIn(line))).toContain('where --input ends in: note=two words'),
)

test.each([
  'run release v3 -i note=one --json',
  'run release -i note="two words" v3',
  'run release -i note=one "v3"',
  'run release -i count=5 v3',
  'run -i note=one release',
  'run release -- -i a b',
])('%s is clear', (line) => expect(unclearInput(wordsIn(line))).toBeUndefined())
