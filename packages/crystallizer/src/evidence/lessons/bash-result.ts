import { isObject, type Json } from '@crystra/host-kit/json'
import { trimNewlines } from '@crystra/host-kit/text'

export type BashResult = { stdout: string; stderr: string; exitCode: number }

/** What a `run` step gives, from that, from the host's own value, or from plain output. */
export function toBashResult(result: Json): BashResult {
  const textOf = (stream: Json | undefined): string =>
    trimNewlines(String((isObject(stream) ? stream.text : stream) ?? ''))
  if (isObject(result)) {
    return {
      stdout: textOf(result.stdout),
      stderr: textOf(result.stderr),
      exitCode: result.exitCode === null ? -1 : Number(result.exitCode ?? 0),
    }
  }
  const [, output = '', code = '0'] = /^([^]*?)(?:\n?\[exit code: (\d+)\])?$/.exec(textOf(result)) ?? []
  const [stdout = '', stderr = ''] = output.split(/(?:^|\n)\[stderr\]\n/)
  return { stdout: stdout === '(no output)' ? '' : trimNewlines(stdout), stderr, exitCode: Number(code) }
}
