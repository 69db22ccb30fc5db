import { expect, test } from 'vitest'
import type { Namespace } from './namespace.ts'
import { PortBridge } from './port-bridge.ts'

test.each([
  [false, ['The ports of localhost could not be brought up to date: EBADF']],
  [true, []],
])('an update that fails is told only while the session lasts (it has ended: %s)', async (hasEnded, expected) => {
  const notices: string[] = []
  function read(): string {
    if (hasEnded) bridge.close()
    throw new Error('EBADF')
  }
  const bridge = new PortBridge({ read } as unknown as Namespace, {
    onMirrored: async () => {},
    onNotice: (text) => void notices.push(text),
    isAllowed: () => false,
  })
  await bridge.publishNow(8000)
  bridge.close()
  expect(notices).toEqual(expected)
})
