import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import type { Json } from '@crystra/host-kit/json'
import { sessionsFolder } from './sessions.ts'

// For tests and benchmarks only: no entry point imports this file.

export interface FakeCall {
  name: string
  args: Json
  text: string
  id?: string
  meta?: Json
  isError?: boolean
  nested?: FakeCall[]
}

const blocks = (text: string): Json => [{ type: 'text', text }]

export const userMessage = (text: string, kind = 'user'): object => ({
  type: 'user/message',
  time: Date.UTC(2026, 2, 14, 20),
  data: { id: text, content: blocks(text), source: { kind } },
})

export function callEvents({ name, args, text, id = 'call', meta, isError = false, nested = [] }: FakeCall): object[] {
  const usage = { inputTokens: 10, cacheReadTokens: 100, outputTokens: 1 }
  const message = { source: { callId: id }, content: [{ type: 'tool-result', content: blocks(text), isError }] }
  return [
    { type: 'assistant/message', data: { message: { content: [{ type: 'tool-call', id }] }, usage } },
    { type: 'tool/call', data: { callId: id, name, arguments: JSON.stringify(args) } },
    ...nested.map((leaf) => ({
      type: 'tool/code-dispatch',
      data: { rootCallId: id, name: leaf.name, arguments: leaf.args, isError: false, content: blocks(leaf.text) },
    })),
    { type: 'tool/result', surfaceOp: 'append', data: { message, meta } },
  ]
}

export function turnEvents(
  request: string,
  calls: FakeCall[],
  { kind = 'completed', extra = [] as object[] } = {},
): object[] {
  return [
    { type: 'turn/start', data: {} },
    userMessage(request),
    ...calls.flatMap(callEvents),
    ...extra,
    { type: 'assistant/message', data: { message: { content: blocks('Done.') } } },
    { type: 'turn/end', data: { reason: { kind } } },
  ]
}

/** Writes a log as DSH does, in many frames, and gives its path. */
export function writeSession(home: string, cwd: string, id: string, events: object[], header: object = {}): string {
  const folder = join(sessionsFolder(home, cwd), id)
  const path = join(folder, 'session.jsonl.zstd')
  const records = [{ type: 'session', version: 0, id, cwd, ...header }, ...events]
  mkdirSync(folder, { recursive: true })
  writeFileSync(path, Buffer.concat(records.map((record) => zstdCompressSync(`${JSON.stringify(record)}\n`))))
  return path
}
