import { endpoint } from '@crystra/host-kit/endpoints'
import type { Choices } from '@crystra/host-kit/confinement/choice'
import type { Kit } from '../kit.ts'
import type { Policy } from '../sandbox/policy.ts'
import type { Standing } from '../sandbox/standing.ts'
import { auditEndpoints } from './audit.ts'

interface Machine {
  choices: Choices
  standing(policy: Policy): Promise<Standing>
}

async function rulesOf(kit: Kit, machine: Machine) {
  return {
    standing: await machine.standing(kit.policyAt(kit.home)),
    config: kit.config,
    deniesAll: kit.policyAt(kit.home).fault !== undefined,
    lost: kit.audit.lost,
    workspaces: [...kit.workspaces.values()].map(({ profile, root, networkAllowlist = [] }) => {
      const { mode, isTrusted } = kit.policyAt(root)
      return { profile, root, mode, isTrusted, domains: networkAllowlist }
    }),
  }
}

/** The host's side of the settings page. */
export const pageOf = (kit: Kit, machine: Machine) => ({
  endpoints: { rules: endpoint({}, () => rulesOf(kit, machine)), ...auditEndpoints(kit) },
  revision: () =>
    JSON.stringify([
      kit.config,
      kit.workspaces.revision,
      kit.audit.lost,
      machine.choices.current,
      kit.store.revision(),
    ]),
})

export type Api = ReturnType<typeof pageOf>['endpoints']
