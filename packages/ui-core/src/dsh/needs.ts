// What a browser half needs of DSH's page. host-kit's table of seams lists the same, and a test holds the two together.
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type { BrowserContext } from './context.ts'

const METHODS = [
  'slots.inject',
  'slots.register',
  'locale.getSnapshot',
  'locale.subscribe',
  'connection.rpc.call',
  'conversationEvents.register',
  'sessions.list.getSnapshot',
  'sessions.list.subscribe',
  'sessions.open',
  'sessions.scope',
]

const PRIMITIVES: (keyof typeof primitives)[] = [
  'Button',
  'Input',
  'IconBranchOutline16',
  'IconChecklistOutline14',
  'IconChevronLeftOutline14',
  'IconCloseOutline16',
  'IconCodeOutline16',
  'IconEditOutline16',
  'IconPlayOutline16',
  'IconRefreshOutline16',
  'IconSearchOutline16',
  'IconSparkle16',
  'IconStopFill16',
  'IconUserOutline16',
]

export function missingFrom(ctx: BrowserContext): string[] {
  const methods = METHODS.filter((method) => {
    const [service = '', ...path] = method.split('.')
    return typeof path.reduce((owner, key) => Object(owner)[key], ctx.get(service)) !== 'function'
  })
  return [...methods, ...PRIMITIVES.filter((name) => Reflect.get(primitives, name) === undefined)]
}
