import type { Rig } from './rig.ts'
import type { WebSession } from './web-session.ts'

const BRIDGE = `
export const inject = ['commands']
export function apply(ctx) {
  ctx.commands.register({ name: 'js', description: 'Runs a function', recordInput: false, async handler({ rawInput }) {
    const [source, ...args] = JSON.parse(rawInput)
    return { kind: 'success', text: JSON.stringify((await (0, eval)(source)(ctx, ...args)) ?? null) }
  } })
}`

/** Lets a test use the host's services as another plugin would, from the web profile's next boot. */
export const addBridge = (rig: Rig): void => rig.addPlugin('web', 'service-bridge', BRIDGE)

/** Runs a function, which can close over nothing, inside DSH with a plugin's context. */
export async function inHost(
  session: WebSession,
  work: (...args: never[]) => unknown,
  ...args: unknown[]
): Promise<unknown> {
  return JSON.parse((await session.command(`/js ${JSON.stringify([String(work), ...args])}`)).text)
}
