import { sha256 } from '@crystra/host-kit/files'
import { expect, test } from 'vitest'
import { digestOf } from './digest.ts'

test('a digest is the same before and after node:crypto takes over, so that adoptions hold', () => {
  const small = ['', 'name: x\n', '提交 🙏', 'half a pair: \uD83D', 'x'.repeat(64), new Uint8Array([0, 255, 128])]
  const contents = [...small, 'x'.repeat(100_000), ...small]
  expect(contents.map(digestOf)).toEqual(contents.map(sha256))
})
