import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { expect, test } from 'vitest'
import { isDshCommand, placeOf } from './dsh-ports.ts'
import { addressesOf, listenersIn, listenersOfMachine } from './listeners.ts'

const row = (local: string, state: string, inode: number): string =>
  `  12: ${local} 00000000:0000 ${state} 00000000:00000000 00:00000000 00000000  1000        0 ${inode} 1 0000 100 0\n`

test('only listeners that localhost leads to are read from a table', () => {
  const table = [
    row('0100007F:1538', '0A', 1),
    row('3500007F:0035', '0A', 2),
    row(`${'0'.repeat(32)}:0BB8`, '0A', 3),
    row('0100007F:9000', '01', 4),
  ]
  const listeners = listenersIn(table.join(''))

  expect(listeners).toEqual([
    { port: 5432, addresses: ['127.0.0.1'], isWildcard: false, inode: '1' },
    { port: 3000, addresses: ['::1', '127.0.0.1'], isWildcard: true, inode: '3' },
  ])
  expect(addressesOf(listeners, '::1')).toEqual(['::1', '127.0.0.1'])
})

test.runIf(process.platform === 'linux')('every listener is found, however long the table is', async () => {
  const servers = Array.from({ length: 60 }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  const found = await listenersOfMachine()
  for (const server of servers) server.close()

  expect(found.map(({ port }) => port)).toEqual(expect.arrayContaining(ports))
})

test.each([
  ['localhost', ['localhost', 'LOCALHOST.', '127.0.0.1', '127.1', '2130706433', '0.0.0.0', '[::1]', '[::ffff:7f00:1]']],
  ['machine', ['127.0.0.2', '[::ffff:127.0.0.2]']],
  ['elsewhere', ['localhost.test', '127.0.0.1.test', '203.0.113.9', '']],
])('these hosts are placed at %s', (place, hosts) => {
  expect(hosts.map(placeOf)).toEqual(hosts.map(() => place))
})

test.each([
  ['node /usr/local/bin/dsh web', true],
  ['node --no-warnings /x/node_modules/@deepseek-ai/dsh/lib/bin.js', true],
  ['node server.js dsh', false],
  ['', false],
])('"%s" is DSH: %s', (command, expected) => {
  expect(isDshCommand(command.replaceAll(' ', '\0'))).toBe(expected)
})
