import { existsSync } from 'node:fs'
import { messageOf } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import type { CallToolResult, Tool } from '@modelcontextprotocol/server'
import { adoptedNames } from '../../runs/adoption.ts'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Manifest } from '../../runs/catalog/manifest.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { jobForModel, requireAdopted } from '../../runs/model-call.ts'
import { describeProgress } from './progress.ts'
import { refusalOf, resultOf } from './result.ts'
import type { Runner } from './runner.ts'
import { toolNameOf, toolOf } from './tool.ts'

export interface ToolList {
  tools: Tool[]
  /** For each adopted workflow that is left out, a message that says why. */
  leftOut: string[]
}

export interface ToolCall {
  name: string
  args: JsonObject
  /** The client has cancelled the call, or has gone. */
  signal: AbortSignal
  say(message: string): void
}

/** A workspace's adopted workflows as tools. Nothing is cached: each list and each call reads the files again. */
export class WorkflowTools {
  private readonly crystra: Crystra
  private readonly catalog: Catalog
  private readonly runner: Runner
  private readonly active = new Map<Promise<unknown>, ToolCall>()
  /** Settles once every earlier call has begun its run or failed to. */
  private earlierStarts = Promise.resolve()

  constructor(crystra: Crystra, catalog: Catalog, runner: Runner) {
    this.crystra = crystra
    this.catalog = catalog
    this.runner = runner
  }

  list(): ToolList {
    const list: ToolList = { tools: [], leftOut: [] }
    const { workspace } = this.catalog
    // Asking for the catalog ends the adoption of a deleted workflow, as it does in every other front.
    if (existsSync(workspace)) this.crystra.catalog(workspace)
    for (const name of [...adoptedNames(this.crystra, workspace)].toSorted()) {
      try {
        list.tools.push(toolOf(this.load(name).bundle))
      } catch (error) {
        list.leftOut.push(`"${name}" is not served. ${messageOf(error)}`)
      }
    }
    return list
  }

  /** Gives nothing when no workflow has such a name. */
  call(call: ToolCall): Promise<CallToolResult> | undefined {
    const name = this.catalog.names().find((each) => toolNameOf(each) === call.name)
    if (name === undefined) return undefined
    const result = this.perform(name, call)
      .catch((error: unknown) => refusalOf(messageOf(error)))
      .finally(() => this.active.delete(result))
    this.active.set(result, call)
    return result
  }

  /** Resolves once the calls under way have ended, so that each run's record says how it stands. */
  async settled(): Promise<void> {
    await Promise.all(this.active.keys())
  }

  private load(name: string): Manifest {
    const manifest = requireAdopted(this.crystra, this.catalog, name)
    this.runner.check(manifest.bundle)
    return manifest
  }

  private async perform(name: string, call: ToolCall): Promise<CallToolResult> {
    const { signal } = call
    // A client that gives up on a call often sends it again at once. Whether the first left a write in doubt is known
    // only when it has stopped.
    const stopping = [...this.active].filter(([, other]) => other.name === call.name && other.signal.aborted)
    await Promise.all(stopping.map(([result]) => result))

    // Runs go on side by side, but they start one by one, since a DSH dies if another starts at the same moment.
    const started = Promise.withResolvers<void>()
    const turn = this.earlierStarts
    this.earlierStarts = started.promise
    try {
      await turn
      signal.throwIfAborted()
      const manifest = this.load(name)
      const job = jobForModel(this.crystra, this.catalog.workspace, manifest, call.args)
      const describe = describeProgress(manifest.bundle, call.say)
      const report = await this.runner.perform(
        { ...job, isForOutsideAgent: true },
        { signal, onProgress: (progress) => (started.resolve(), describe(progress)) },
      )
      return report ? resultOf(report, manifest.bundle) : refusalOf('The call was interrupted before any step ran.')
    } finally {
      started.resolve()
    }
  }
}
