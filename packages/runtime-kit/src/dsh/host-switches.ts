// DSH has these mechanisms already. The kit only sets them.
import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { wrap, wrapClass } from '@crystra/host-kit/dsh/wrap'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent-loop'
import { BasicCompactionEngine } from '@deepseek-ai/dsh-compaction-basic'
import { ToolResultPruner } from '@deepseek-ai/dsh-compaction-tool-result-pruner'
import type { Kit } from '../kit.ts'

/** The host runs searches and read-only commands one at a time, as it does writes. */
export function parallelizeReads(ctx: Context, kit: Kit): void {
  wrap(ctx, 'tools.executionMode', 'parallel reads', (inner, [call]) =>
    effectIn(ctx, call) === 'read' ? ({ kind: 'parallel' } as const) : inner(),
  )
  ctx.inject(['agentLoop'], (inner) => {
    inner.effect(() => {
      const { config } = inner.agentLoop
      const stock = Object.getOwnPropertyDescriptor(config, 'maxParallelToolCalls') ?? {}
      const get = (): number => Math.min(kit.config.loop.maxParallelToolCalls, Number(stock.get?.() ?? stock.value))
      Object.defineProperty(config, 'maxParallelToolCalls', { get })
      return () => void Object.defineProperty(config, 'maxParallelToolCalls', stock)
    })
  })
}

/** Each preset has an instance of its own, so the classes are wrapped. /compact still works. */
export function switchCompaction(ctx: Context, kit: Kit): void {
  wrapClass(ctx, BasicCompactionEngine.prototype, 'BasicCompactionEngine.compactIfNeeded', 'switch', async (inner) =>
    kit.config.context.compactionEnabled ? inner() : null,
  )
  wrapClass(ctx, ToolResultPruner.prototype, 'ToolResultPruner.pruneSession', 'switch', (inner) =>
    kit.config.context.prunerEnabled ? inner() : { pruned: [], charsRemoved: 0 },
  )
}
