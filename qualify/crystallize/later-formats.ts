// Rewrites this DSH's logs in the third and fourth formats, as DSH's documentation of those formats describes them.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { logsIn } from '../rig/later-host.ts'

type Row = ReturnType<typeof JSON.parse>

/** Streams move into their messages, the system prompt becomes a message, and nested calls are renamed. */
function inThirdFormat({ sourceEventSeqs: _cited, ...event }: Row): Row[] {
  const { type, time, data } = event
  if (type === 'assistant/chunk') return []
  if (type === 'assistant/message') return [{ ...event, data: { ...data, stream: [] } }]
  if (type !== 'request/header') return [{ ...event, type: type.replace('code-dispatch', 'ptc-dispatch') }]
  const { system, ...header } = data.header
  const source = { kind: 'plugin', plugin: '@deepseek-ai/dsh-system-prompt' }
  const message = { id: `system-${event.seq}`, role: 'system', content: [{ type: 'text', text: system }], source }
  return [
    { type: 'system/message', time, surfaceOp: 'append', data: { turn: 1, step: 1, message } },
    { ...event, data: { ...data, header } },
  ]
}

/** A result loses its wrapper and gets the role `tool`, and a plugin's name becomes the kind of its source. */
function inFourthFormat(event: Row): Row {
  const { type, data } = event
  if (type === 'tool/result') {
    const [{ type: _wrapper, ...result }] = data.message.content
    return { ...event, data: { ...data, message: { ...data.message, role: 'tool', ...result } } }
  }
  const { plugin, ...source } = data.source ?? {}
  return plugin ? { ...event, data: { ...data, source: { ...source, kind: `plugin:${plugin}` } } } : event
}

/** Writes each session of one home in another, once in each of the formats. */
export function copySessions(from: string, to: string, versions: (0 | 3 | 4)[]): void {
  for (const { file, header, events } of logsIn(from)) {
    const folder = join(to, relative(from, dirname(file)))
    const third = events.flatMap(inThirdFormat).map((event, seq) => ({ ...event, seq }))
    mkdirSync(folder, { recursive: true })
    for (const version of versions) {
      const rows = { 0: events, 3: third, 4: third.map(inFourthFormat) }[version]
      const first = version === 0 ? header : { ...header, version, isSeeded: false }
      const frames = [first, ...rows].map((row) => zstdCompressSync(`${JSON.stringify(row)}\n`))
      writeFileSync(join(folder, `session${version === 0 ? '' : `.v${version}`}.jsonl.zstd`), Buffer.concat(frames))
    }
  }
}
