// Node cannot make a real pipe, and a command that gets sockets instead starts three more processes to make up for them
// (see `runScript`). Linux opens a pipe again through /proc, so two that bash made once can serve one command after another.
import { spawn } from 'node:child_process'
import { closeSync, constants, openSync } from 'node:fs'
import { Socket } from 'node:net'

export interface Pipe {
  reader: Socket
  /** The caller gives this descriptor to the command, and then closes it. */
  writer: number
}

/** Linux's flag for a descriptor that names a file, and is neither a reader nor a writer of it. */
const O_PATH = 0o10000000
/** Such descriptors, of the pipes that no command holds. */
const spare: number[] = []

/** Gives a pipe each for stdout and stderr, or nothing where that cannot be done. */
export async function openPipes(): Promise<[Pipe, Pipe] | undefined> {
  if (process.platform !== 'linux') return undefined
  const handles = spare.length >= 2 ? spare.splice(-2) : await makeTwo()
  const pipes = handles.flatMap((handle) => open(handle) ?? [])
  const [stdout, stderr] = pipes
  if (stdout && stderr) return [stdout, stderr]
  for (const { writer } of pipes) closeSync(writer)
  return undefined
}

function makeTwo(): Promise<number[]> {
  return new Promise((resolve) => {
    const maker = spawn('bash', ['--norc', '-c', 'exec 3< <(:) 4< <(:); echo; read'], {
      env: { PATH: process.env.PATH },
      stdio: ['pipe', 'pipe', 'ignore'],
    })
    maker.on('error', () => resolve([])).on('close', () => resolve([]))
    maker.stdout?.once('data', () => {
      resolve([3, 4].flatMap((descriptor) => tryToOpen(`/proc/${maker.pid}/fd/${descriptor}`, O_PATH) ?? []))
      maker.stdin.destroy()
    })
  })
}

function open(handle: number): Pipe | undefined {
  const ends = [constants.O_RDONLY, constants.O_WRONLY].flatMap(
    (flag) => tryToOpen(`/proc/self/fd/${handle}`, flag) ?? [],
  )
  const [fd, writer] = ends
  if (fd === undefined || writer === undefined) {
    for (const descriptor of [...ends, handle]) closeSync(descriptor)
    return undefined
  }
  const reader = new Socket({ fd, readable: true, writable: false })
  // Only a pipe that was read to its end is used again. Any other may still have a writer in the background.
  reader.once('end', () => spare.push(handle)).once('close', () => reader.readableEnded || closeSync(handle))
  return { reader: reader.resume(), writer }
}

function tryToOpen(path: string, flags: number): number | undefined {
  try {
    return openSync(path, flags)
  } catch {
    return undefined
  }
}
