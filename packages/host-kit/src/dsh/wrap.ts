import { isPromise } from 'node:util/types'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { BasicCompactionEngine } from '@deepseek-ai/dsh-compaction-basic'
import type { ToolResultPruner } from '@deepseek-ai/dsh-compaction-tool-result-pruner'
import type { Session, SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { CrystraError } from '../errors.ts'
import type { Json } from '../json.ts'
import { describeBroken, unwrapped } from './check-seams.ts'
import type {} from './host-types.ts'
import { isFunction, WRAPPED } from './probes.ts'
import { shared, standDown } from './roll.ts'
import { type Seam, SEAMS } from './seams.ts'

/** The signature of each method that the table gives layers. The host publishes none for its private ones. */
interface ServiceMethods {
  'shell.resolve': Context['shell']['resolve']
  'sandbox.confine': Context['sandbox']['confine']
  'sandboxPolicy.resolve': Context['sandboxPolicy']['resolve']
  'subprocess.spawn': Context['subprocess']['spawn']
  'tools.executionMode': Context['tools']['executionMode']
  'tools.applyFinalContent'(exec: ToolExecution, result: ToolExecutionResult): ToolExecutionResult
  'tools.sdkSchemas'(scope?: Agent): { name: string }[]
}

interface ClassMethods {
  'Session.append'(
    type: string,
    data: Json,
    options?: { surfaceOp?: unknown; sourceEventSeqs?: readonly number[] },
  ): object
  'BasicCompactionEngine.compactIfNeeded': BasicCompactionEngine['compactIfNeeded']
  'ToolResultPruner.pruneSession': ToolResultPruner['pruneSession']
}

/** The methods by which the host stores a session. It calls them until its very end, after it has unloaded every plugin. */
interface StoringMethods {
  'PersistenceBackend.appendBatch'(
    header: SessionHeader,
    events: readonly SessionEvent[],
    isMaterialized: boolean,
  ): Promise<void>
  'sessionProjectionCache.write'(session: Session): Promise<void>
}

type Methods = ServiceMethods & ClassMethods & StoringMethods
type LayerOf<Name extends keyof Methods> = (typeof SEAMS)[Name]['layers'][number]

/** One layer. `inner` takes the same arguments unless it is given others. */
type Around<Name extends keyof Methods> = (
  inner: (...args: Parameters<Methods[Name]> | []) => ReturnType<Methods[Name]>,
  args: Parameters<Methods[Name]>,
  self: unknown,
) => ReturnType<Methods[Name]>

type Method = (this: unknown, ...args: unknown[]) => unknown

interface Layer {
  /** Its place in the seam's list of layers. */
  depth: number
  around(inner: (...args: unknown[]) => unknown, args: unknown[], self: unknown): unknown
}

/** A wrapped method. All the plugins add to one, so that their order does not depend on which mounted first. */
interface Stack {
  original: Method
  wrapper: Method
  /** The outermost first. */
  layers: Layer[]
}

const stacksByOwner = shared('crystra/wraps/1', () => new WeakMap<object, Map<string, Stack>>())

/** Adds a layer to a service's method, for as long as both the plugin and the service are there. */
export function wrap<Name extends keyof ServiceMethods>(
  ctx: Context,
  seam: Name,
  layer: LayerOf<Name>,
  around: Around<Name>,
): void {
  const [service = ''] = seam.split('.')
  ctx.inject([service], (inner) => {
    inner.effect(() => addLayer(unwrapped(inner.get(service)) as object, seam, layer, around))
  })
}

/** Adds a layer to a method of every instance of a class. */
export function wrapClass<Name extends keyof ClassMethods>(
  ctx: Context,
  prototype: object,
  seam: Name,
  layer: LayerOf<Name>,
  around: Around<Name>,
): void {
  ctx.effect(() => addLayer(prototype, seam, layer, around))
}

/** Adds a layer that outlives the plugin. An owner that lacks the method is left as it is. */
export function wrapForGood<Name extends keyof StoringMethods>(
  owner: unknown,
  seam: Name,
  layer: LayerOf<Name>,
  around: Around<Name>,
): void {
  const [, method = ''] = seam.split('.')
  if (isFunction(Object(owner)[method])) addLayer(owner as object, seam, layer, around)
}

function refuse(seam: string): never {
  standDown(describeBroken([seam]))
  throw new CrystraError(`Crystra's rules are no longer in force, since ${describeBroken([seam])}.`)
}

function newStack(seam: keyof Methods, original: unknown): Stack {
  if (!isFunction(original)) refuse(seam)
  const mayBeAsync = [isFunction, undefined].includes(SEAMS[seam].probe as typeof isFunction)
  function call(self: unknown, [layer, ...below]: Layer[], args: unknown[]): unknown {
    if (layer) return layer.around((...others) => call(self, below, others.length > 0 ? others : args), args, self)
    const result = stack.original.apply(self, args)
    // A layer would take the promise for the result, and a rule would quietly not apply.
    if (isPromise(result) && !mayBeAsync && stack.layers.length > 0) {
      result.catch(() => {})
      refuse(seam)
    }
    return result
  }
  const stack: Stack = {
    original,
    layers: [],
    wrapper(...args) {
      return call(this, stack.layers, args)
    },
  }
  Object.assign(stack.wrapper, { [WRAPPED]: true })
  return stack
}

function addLayer(owner: object, seam: keyof Methods, name: string, around: unknown): () => void {
  const [, method = ''] = seam.split('.')
  const stacks = stacksByOwner.get(owner) ?? new Map<string, Stack>()
  const stack = stacks.get(method) ?? newStack(seam, Reflect.get(owner, method))
  if (!stacks.has(method) && !Reflect.set(owner, method, stack.wrapper)) refuse(seam)
  stacksByOwner.set(owner, stacks.set(method, stack))

  const layer = { depth: (SEAMS[seam] as Seam).layers.indexOf(name), around } as Layer
  stack.layers = [...stack.layers, layer].toSorted((a, b) => b.depth - a.depth)
  return () => {
    stack.layers = stack.layers.filter((other) => other !== layer)
    if (stack.layers.length > 0) return
    stacks.delete(method)
    // Someone else's plugin may have wrapped it since. Then the wrapper stays, and passes calls through.
    if (Reflect.get(owner, method) === stack.wrapper) Reflect.set(owner, method, stack.original)
  }
}
