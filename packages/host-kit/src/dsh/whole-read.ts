import type { Agent } from '@deepseek-ai/dsh-agent'
import { CrystraError } from '../errors.ts'

export type ReadValue = { path: string; offset: number; lines: { number: number; text: string }[]; totalLines: number }

const CUT_LINE = /\.\.\. \(line truncated to \d+ chars\)$/

/** The host's read is capped for a model's sake. Once its rules have allowed one, this adds what the caps left out. */
export async function completeRead(
  agent: Agent,
  value: ReadValue,
  { limit = Infinity, maxBytes, signal }: { limit?: number; maxBytes: number; signal: AbortSignal },
): Promise<ReadValue> {
  const wanted = Math.min(limit, value.totalLines - value.offset + 1)
  const given = value.lines.slice(0, wanted)
  if (given.length === wanted && !given.some(({ text }) => CUT_LINE.test(text))) return { ...value, lines: given }

  const fs = agent.ctx.get('fs')
  if (!fs) throw new CrystraError(`The host gave only part of ${value.path}.`)
  const target = await fs.resolve(value.path, { cwd: agent.session.header.cwd, signal })
  if (((await fs.stat(target, signal))?.size ?? 0) > maxBytes)
    throw new CrystraError(`${value.path} is over ${maxBytes / 2 ** 20} MiB. Pick what you need with a command.`)
  const all = (await fs.readText(target, signal)).split(/\r?\n/)
  if (all.at(-1) === '') all.pop()
  const lines = all.slice(value.offset - 1, value.offset - 1 + limit)
  return {
    ...value,
    lines: lines.map((text, index) => ({ number: value.offset + index, text })),
    totalLines: all.length,
  }
}
