// Runs inside a session's network namespace and makes sockets there for DSH, since Node cannot enter a namespace itself.
import { once } from 'node:events'
import { createServer, type Server, type Socket } from 'node:net'
import { connectToFirst } from './sandbox/relay.ts'
import type { SocketReply, SocketRequest } from './sandbox/socket-maker.ts'

async function make(request: SocketRequest): Promise<Server | Socket> {
  if (request.kind === 'connect') return connectToFirst(request.addresses, request.port)
  const server = createServer().listen(request.port, request.address)
  await once(server, 'listening')
  return server
}

process.on('message', async ({ id, ...request }: SocketRequest & { id: number }) => {
  try {
    const made = await make(request)
    // A copy of a listener that stayed open here would take some of its connections.
    process.send?.({ id } satisfies SocketReply, made, () => 'close' in made && made.close())
  } catch (error) {
    process.send?.({ id, error: String(error) } satisfies SocketReply)
  }
})
// The channel closes however DSH ends, so this process never outlives it.
process.on('disconnect', () => process.exit())
