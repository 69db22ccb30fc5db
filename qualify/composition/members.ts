import type { Rig } from '../rig/index.ts'

/** Each plugin's tarball, and the service that it provides. */
export const MEMBERS = {
  'crystra-execution': 'crystra',
  'crystra-runtime-kit': 'runtimeKit',
  'crystra-session-coordinator': 'sessionCoordinator',
  'crystra-work-charter': 'workCharter',
  'crystra-csp-runtime': 'cspStore',
}

const PROBE = `
export function apply(ctx) {
  ctx.on('agent/created', () => {
    const impls = Reflect.ownKeys(ctx.reflect.store).map((key) => ctx.reflect.store[key])
    const ours = impls.filter(({ name }) => ${JSON.stringify(Object.values(MEMBERS))}.includes(name))
    console.error('SERVICES ' + JSON.stringify(ours.map(({ name, fiber }) => [name, fiber.entry.options.name])))
  })
}`

/** Makes the profile print who provides each service. */
export const addProbe = (rig: Rig, profile: string): void => rig.addPlugin(profile, 'service-probe', PROBE)

export const providersIn = (output: string): Record<string, string> =>
  Object.fromEntries(JSON.parse(/SERVICES (.*)/.exec(output)?.[1] ?? '[]') as [string, string][])
