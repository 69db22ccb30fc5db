import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import { CrystraError } from '../errors.ts'

/** Takes registrations and drops them, since plugins make those as they mount. Any other call fails with the message. */
function standInFor(message: string): object {
  const refuse = (): never => {
    throw new CrystraError(message)
  }
  return new Proxy(
    {},
    {
      get(target, key) {
        if (typeof key === 'symbol' || key === 'then' || key in target) return Reflect.get(target, key)
        return key.startsWith('register') ? () => () => {} : refuse
      },
    },
  )
}

/** DSH does not boot while a row waits for a service. So if one injects this service, it is given a stand-in. */
export function standInWhenInjected(ctx: Context, service: string, message: string): void {
  let isProvided = false
  function serve(fiber: Fiber | undefined): void {
    const isRow = fiber?.entry !== undefined && fiber.parent.fiber.entry !== fiber.entry
    if (isProvided || !isRow || !(service in fiber.inject)) return
    isProvided = true
    ctx.provide(service, standInFor(message))
  }
  ctx.on('internal/plugin', (fiber) => void (fiber.uid && serve(fiber)))
  for (const row of ctx.get('loader')?.entries() ?? []) serve(row.fiber)
}
