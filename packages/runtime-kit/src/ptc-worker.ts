// Runs one script in QuickJS. It is a thread of its own, so that a busy loop can be ended and never stalls DSH.
import { parentPort, workerData } from 'node:worker_threads'
import variant from '@jitl/quickjs-singlefile-mjs-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from 'quickjs-emscripten-core'
import type { FromScript, ScriptJob, ToScript } from './ptc/protocol.ts'

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never }

const PAGES_PER_MB = 16
const STACK_BYTES = 256 * 1024

/** All that a script can reach. It runs inside QuickJS, and gives the function that answers its calls. */
const PRELUDE = `(post, script, maxCalls) => {
  const send = (message) => post(JSON.stringify(message))
  const listed = (_, value) => value instanceof Map || value instanceof Set ? [...value] : value
  const capped = (text, room) => text.length > room ? text.slice(0, room) + ' [The rest is over a million characters, and was dropped.]' : text
  const show = (value) => typeof value === 'string' ? value : value instanceof Error ? String(value) : JSON.stringify(value, listed) ?? ''
  const end = (isError, value) => send({ type: 'end', isError, answered, text: capped(show(value), 1e6) })
  const waiting = new Map()
  const answered = []
  let calls = 0
  let logged = 0
  const log = (...values) => {
    if (logged > 1e6) return
    const text = values.map(show).join(' ')
    send({ type: 'log', text: capped(text, 1e6 - logged - 1) })
    logged += text.length + 1
  }
  globalThis.console = { log, info: log, warn: log, error: log }
  globalThis.callTool = (tool, args = {}) => new Promise((resolve, reject) => {
    if (++calls > maxCalls) return calls === maxCalls + 1 && end(true, 'It made more than ' + maxCalls + ' tool calls.')
    waiting.set(calls, { resolve, reject })
    send({ type: 'call', id: calls, tool: String(tool), args: JSON.stringify(args) })
  })
  const AsyncFunction = (async () => {}).constructor
  const compile = () => {
    try { return AsyncFunction('return (' + script.replace(/;\\s*$/, '') + '\\n)') } catch { return AsyncFunction(script) }
  }
  ;(async () => end(false, await compile()()))().catch((error) => end(true, error ?? 'It ran out of memory.'))
  return (id, isError, text) => {
    const { resolve, reject } = waiting.get(id)
    waiting.delete(id)
    answered.push(id)
    if (isError) reject(new Error(text))
    else resolve(JSON.parse(text))
  }
}`

const { script, memoryMb, maxCalls } = workerData as ScriptJob
const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_PER_MB, maximum: memoryMb * PAGES_PER_MB })
const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))
const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES })
const vm = runtime.newContext()

function call(target: QuickJSHandle, ...args: QuickJSHandle[]): QuickJSHandle {
  const result = vm.callFunction(target, vm.undefined, args).unwrap()
  for (const handle of args) handle.dispose()
  runtime.executePendingJobs().unwrap()
  return result
}

const post = vm.newFunction(
  'post',
  (text) => void parentPort?.postMessage(JSON.parse(vm.getString(text)) as FromScript),
)
const answer = call(vm.evalCode(PRELUDE).unwrap(), post, vm.newString(script), vm.newNumber(maxCalls))
parentPort?.on('message', ({ id, isError, text }: ToScript) => {
  call(answer, vm.newNumber(id), vm.newNumber(Number(isError)), vm.newString(text))
})
