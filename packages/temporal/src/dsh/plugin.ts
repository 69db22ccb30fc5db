import type { Context } from '@deepseek-ai/cordis'
import { type EngineProvider, REMOTE_VERSION } from '@crystra/workflow/engine/remote'
import type { connect } from '../connect.ts'

/** It loads nothing of Temporal until the execution plugin's settings choose it. */
export function apply(ctx: Context): void {
  const engines = new Map<string, ReturnType<typeof connect>>()
  ctx.provide('crystraTemporal', {
    version: REMOTE_VERSION,
    connect(settings) {
      const key = JSON.stringify(settings)
      const engine = engines.get(key) ?? import('../connect.ts').then((module) => module.connect(settings))
      engines.set(key, engine)
      engine.catch(() => engines.delete(key))
      return engine
    },
  } satisfies EngineProvider)
  // Late, so that a run which is being interrupted can still say so.
  ctx.effect(
    () => () =>
      void setTimeout(
        () => engines.forEach((engine) => engine.then(({ close }) => close()).catch(() => {})),
        10_000,
      ).unref(),
  )
}
