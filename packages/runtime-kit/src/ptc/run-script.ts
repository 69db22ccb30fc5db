import { Worker } from 'node:worker_threads'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import { plural } from '@crystra/host-kit/text'
import type { Config } from '../config/resolve.ts'
import type { FromScript, ScriptJob, ToScript } from './protocol.ts'

export type CallTool = (tool: string, args: Json, signal: AbortSignal) => Promise<Json>

/** Gives what the script logged and returned. No call of its outlives it. */
export async function runScript(
  script: string,
  limits: Config['ptc'],
  callTool: CallTool,
  cancel: AbortSignal,
): Promise<string> {
  const { timeoutMs, memoryMb, maxCalls } = limits
  const workerData: ScriptJob = { script, memoryMb, maxCalls }
  const worker = new Worker(new URL('./ptc-worker.js', import.meta.url), { workerData, env: {}, execArgv: [] })
  const stop = new AbortController()
  const ending = Promise.withResolvers<string>()
  const lines: string[] = []
  const calls: Promise<void>[] = []
  const unseenFailures = new Map<number, string>()
  let failure: string | undefined
  function fail(reason: string): void {
    failure ??= reason
    stop.abort()
    ending.resolve('')
  }

  async function answer(id: number, tool: string, args: string): Promise<void> {
    const reply = (isError: boolean, text: string): void => worker.postMessage({ id, isError, text } satisfies ToScript)
    try {
      // The count is kept here too, since a script can change its own globals.
      if (calls.length >= maxCalls) return fail(`It made more than ${maxCalls} tool calls.`)
      reply(false, JSON.stringify(await callTool(tool, JSON.parse(args) as Json, stop.signal)))
    } catch (error) {
      unseenFailures.set(id, `${tool}: ${messageOf(error)}`)
      reply(true, messageOf(error))
    }
  }

  const timer = setTimeout(() => fail(`It ran for more than ${timeoutMs} ms.`), timeoutMs)
  const onCancel = (): void => fail('It was cancelled.')
  cancel.addEventListener('abort', onCancel)
  worker.on('error', (error) => fail(messageOf(error)))
  worker.on('message', (message: FromScript) => {
    if (stop.signal.aborted) return
    if (message.type === 'call') calls.push(answer(message.id, message.tool, message.args))
    else if (message.type === 'log') lines.push(message.text)
    else if (message.isError) fail(message.text)
    else {
      for (const id of message.answered) unseenFailures.delete(id)
      ending.resolve(message.text)
    }
  })

  const text = await ending.promise
  // A script may return without waiting for its calls, and these may lead to more.
  for (const call of calls) await call
  if (unseenFailures.size > 0)
    failure ??= `It did not await calls that failed.\n${[...unseenFailures.values()].join('\n')}`
  stop.abort()
  clearTimeout(timer)
  cancel.removeEventListener('abort', onCancel)
  await worker.terminate()
  const count = plural(calls.length, 'tool call')
  if (failure !== undefined)
    throw new CrystraError([`The script failed after ${count}: ${failure}`, ...lines].join('\n'))
  return [...lines, text].filter(Boolean).join('\n') || `The script made ${count} and returned nothing.`
}
