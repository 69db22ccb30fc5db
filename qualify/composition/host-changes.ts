// The changes that later versions of DSH make, simulated in the qualified one. The host's own code still needs the old
// shapes, so most of them show only to Crystra.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rig } from '../rig/index.ts'

/** Each change, and the seam that the message must name for it. */
export const CHANGES = {
  events: 'Session.events',
  dispatch: 'Session.append (tool/code-dispatch)',
  sourceKind: 'Session.append (source kind plugin)',
  confine: 'sandbox.confine',
  settings: 'settings.register',
  presentAs: 'tools.presentAs (both)',
  subagents: 'subagents.start',
  pruner: 'ToolResultPruner.pruneSession',
}

const PLUGIN = String.raw`
import { KNOWN_SESSION_EVENT_TYPES, Session } from '@deepseek-ai/dsh-session'

const isCrystra = () => new Error().stack.includes('/node_modules/@crystra/')
const original = (service) => service[Symbol.for('cordis.original')]
function replace(owner, name, change) {
  const stock = owner[name]
  owner[name] = function (...args) {
    return change(() => stock.apply(this, args), ...args)
  }
}
const refuse = (what) => { throw new Error('There is no ' + what) }
const CHANGES = {
  events() {
    const { get } = Object.getOwnPropertyDescriptor(Session.prototype, 'events')
    Object.defineProperty(Session.prototype, 'events', { get() { return isCrystra() ? undefined : get.call(this) } })
  },
  dispatch() {
    KNOWN_SESSION_EVENT_TYPES.delete('tool/code-dispatch-start')
    replace(Session.prototype, 'append', (stock, type) => (type.startsWith('tool/code-') ? refuse(type) : stock()))
  },
  sourceKind: () =>
    replace(Session.prototype, 'append', (stock, _type, { source }) =>
      source?.kind === 'plugin' && isCrystra() ? refuse('source kind') : stock()),
  confine: (ctx) => replace(original(ctx.sandbox), 'confine', (stock) => Promise.resolve(stock())),
  // Only a real call shows this one.
  lateConfine: (ctx) =>
    replace(original(ctx.sandbox), 'confine', (stock, [program]) => (program === 'true' ? stock() : Promise.resolve(stock()))),
  settings(ctx) {
    const { register } = original(ctx.settings)
    Object.defineProperty(original(ctx.settings), 'register', { get: () => (isCrystra() ? undefined : register) })
  },
  presentAs: (ctx) => replace(original(ctx.tools), 'presentAs', (stock, mode) => (mode === 'both' ? refuse(mode) : stock())),
  subagents: (ctx) => void (original(ctx.subagents).start = undefined),
  rpc: (ctx) =>
    ctx.inject(['connection'], ({ connection }) =>
      replace(original(connection), 'register', (stock) => (isCrystra() ? refuse('webServer') : stock()))),
}

export const inject = ['tools', 'sandbox', 'settings', 'subagents']
export function apply(ctx) {
  for (const name of process.env.HOST_CHANGES?.split(',') ?? []) CHANGES[name]?.(ctx)
}`

const PRELOAD = String.raw`
import { registerHooks } from 'node:module'

const { HOST_VERSION, HOST_CHANGES = '' } = process.env
const BUNDLES = /(?<=layers = \().*?bundles \?\? \[\]/
registerHooks({
  resolve(specifier, context, next) {
    const isGone =
      (HOST_CHANGES.includes('pruner') && specifier.endsWith('-pruner')) ||
      (HOST_CHANGES.includes('damagedCsp') && context.parentURL?.includes('/csp-runtime/') && specifier.includes('/plugin-'))
    return next(isGone && context.parentURL.includes('/@crystra/') ? '@deepseek-ai/gone' : specifier, context)
  },
  load(url, context, next) {
    const loaded = next(url, context)
    // From 0.1.7, DSH leaves out a bundle whose range does not admit it.
    if (HOST_CHANGES.includes('gate') && url.endsWith('/dsh-app-boot/lib/index.js'))
      return { ...loaded, source: String(loaded.source).replace(BUNDLES, (all) => '(' + all + ').filter((name) => !name.includes("crystra"))') }
    if (!HOST_VERSION || !url.endsWith('/dsh-app-boot/lib/index.js')) return loaded
    return { ...loaded, source: loaded.source + '\nexport const getDshRuntimeVersion = () => "' + HOST_VERSION + '"' }
  },
})`

export const addHostChanges = (rig: Rig, profile: string): void => rig.addPlugin(profile, 'host-changes', PLUGIN)

/** The environment in which DSH has these changes, and claims this version. */
export function hostWith(rig: Rig, changes: string[], version = ''): Record<string, string> {
  const preload = join(rig.home, 'host-changes.mjs')
  writeFileSync(preload, PRELOAD)
  return {
    NODE_OPTIONS: `--import=${preload}`,
    HOST_CHANGES: changes.join(),
    HOST_VERSION: version,
    CRYSTRA_ALLOW_ANY_DSH: '',
  }
}
