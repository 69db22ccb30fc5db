// Runs for a moment inside a new network namespace, and hands DSH a listening socket for each port that it is given.
import { once } from 'node:events'
import { createServer } from 'node:net'

for (const port of process.argv.slice(2)) {
  const server = createServer().listen(Number(port), '127.0.0.1')
  await once(server, 'listening')
  await new Promise((sent) => process.send?.(port, server, sent))
}
process.on('disconnect', () => process.exit())
