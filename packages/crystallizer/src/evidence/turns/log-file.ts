import { readFile } from 'node:fs/promises'
import { zstdDecompressSync } from 'node:zlib'
import type { Json } from '@crystra/host-kit/json'

const FORMAT_VERSION = 0

export interface LogHeader {
  type: string
  version: number
  id: string
  cwd?: string
  origin?: string
}

export interface Block {
  type: string
  id?: string
  text?: string
  content?: Block[]
  isError?: boolean
}

interface Message {
  id: string
  content: Block[]
  source: { kind: string; callId?: string }
}

interface EventData {
  'turn/start': object
  'turn/end': { reason: { kind: string } }
  'user/message': Message
  'assistant/message': { message: Message; usage?: Record<string, number> }
  'tool/call': { callId: string; name: string; arguments: string }
  'tool/result': { message: Message; meta?: Json }
  'tool/code-dispatch': { rootCallId: string; name: string; arguments: Json; isError: boolean; content: Block[] }
}

/** The events that matter here. A log has others too. */
export type LogEvent = {
  [Type in keyof EventData]: { type: Type; time: number; data: EventData[Type]; surfaceOp?: Json }
}[keyof EventData]

/** DSH appends a frame for each write, and Node decodes one frame a call. */
function decompress(bytes: Buffer): Buffer {
  const frames: Buffer[] = []
  for (let offset = 0; offset < bytes.length;) {
    try {
      const { buffer, engine } = zstdDecompressSync(bytes.subarray(offset), { info: true }) as unknown as {
        buffer: Buffer
        engine: { bytesWritten: number }
      }
      frames.push(buffer)
      offset += engine.bytesWritten
    } catch (error) {
      // The last frame is still being written, or a crash tore it.
      if ((error as NodeJS.ErrnoException).code === 'Z_BUF_ERROR') break
      throw error
    }
  }
  return Buffer.concat(frames)
}

function parseLine(line: string, index: number): unknown {
  try {
    return JSON.parse(line)
  } catch {
    throw new Error(`line ${index + 1} is not JSON`)
  }
}

export async function readLog(path: string): Promise<{ header: LogHeader; events: LogEvent[] }> {
  const bytes = await readFile(path)
  // What follows the last newline is not committed.
  const lines = (path.endsWith('.zstd') ? decompress(bytes) : bytes).toString().split('\n').slice(0, -1)
  const [header, ...events] = lines.map(parseLine) as [LogHeader?, ...LogEvent[]]
  if (header?.type !== 'session') throw new Error('it has no header')
  if (header.version !== FORMAT_VERSION)
    throw new Error(`its format is version ${header.version}, not ${FORMAT_VERSION}`)
  return { header, events }
}
