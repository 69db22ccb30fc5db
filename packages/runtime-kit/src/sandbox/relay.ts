// Carries or refuses one TCP connection, whatever protocol it speaks.
import { once } from 'node:events'
import { STATUS_CODES } from 'node:http'
import { connect, type Socket } from 'node:net'
import type { Duplex } from 'node:stream'

/** How long a refused client is given to show that it speaks HTTP. One that waits for a greeting says nothing. */
const FIRST_BYTES_MS = 500
const HTTP_REQUEST = /^[A-Z-]+ \S+ HTTP\/1\.\d\r?\n/

/** The socket is paused, so that what a server says first is not lost if the socket goes to another process. */
export async function connectToFirst(addresses: string[], port: number): Promise<Socket> {
  for (const host of addresses) {
    const socket = connect({ host, port }).pause()
    try {
      await once(socket, 'connect')
      return socket
    } catch {
      socket.destroy()
    }
  }
  throw new Error(`Nothing listens on port ${port}.`)
}

/** Copies bytes both ways. Each direction ends by itself, and a failure on one side resets the other. */
export function join(client: Socket, server: Socket): void {
  for (const [from, to] of [
    [client, server],
    [server, client],
  ] as const) {
    from.allowHalfOpen = true
    from.setNoDelay().unref()
    from.on('error', () => reset(to)).on('close', () => to.destroySoon())
    from.pipe(to)
  }
  if (client.destroyed) server.destroy()
}

/** Ends a connection so that its other end sees an error, and not an empty answer. */
export function reset(socket: Socket): void {
  if (socket.destroyed || socket.writableEnded) socket.destroy()
  else socket.resetAndDestroy()
}

/** The reason is also in the status line, because a client shows no more than that of a failed CONNECT. */
export function refuseHttp(client: Duplex, status: number, reason: string): void {
  const body = `${reason}\n`
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}: ${reason.replace(/[^ -~]+/g, ' ')}`,
    'Content-Type: text/plain; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ]
  // What the client still sends is dropped, so that the connection can close.
  client.resume().end(`${head.join('\r\n')}\r\n\r\n${body}`)
}

/** Answers an HTTP client with a 403 that gives the reason, and resets any other. */
export function refuse(client: Socket, reason: string): void {
  const silence = setTimeout(() => reset(client), FIRST_BYTES_MS).unref()
  client.once('data', (bytes) => {
    clearTimeout(silence)
    if (HTTP_REQUEST.test(bytes.toString('latin1'))) refuseHttp(client, 403, reason)
    else reset(client)
  })
  client.resume()
}
