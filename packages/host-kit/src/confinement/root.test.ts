import { expect, test } from 'vitest'
import { allIdsIn } from './root.ts'

const POWERFUL = 'CapEff:\t000001ffffffffff\n'

test("root maps every id that it has, but for the masks' owner", () => {
  const rootless = '0 1000 1\n1 100000 65536\n'
  expect(allIdsIn(POWERFUL, rootless, rootless)).toEqual({
    users: '0 0 1\n1 1 65535',
    groups: '0 0 1\n1 1 65536',
    stranger: 65536,
  })
})

test("root with one id, or with only a container's usual powers, maps no others", () => {
  expect(allIdsIn(POWERFUL, '0 1000 1', '0 1000 1')).toBeUndefined()
  expect(allIdsIn('CapEff:\t00000000a80425fb\n', '0 0 4294967295', '0 0 4294967295')).toBeUndefined()
})
