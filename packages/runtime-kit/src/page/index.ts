import { endpoint } from '@crystra/host-kit/endpoints'
import type { Kit } from '../kit.ts'
import { auditEndpoints } from './audit.ts'

function rulesOf(kit: Kit) {
  return {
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
export const pageOf = (kit: Kit) => ({
  endpoints: { rules: endpoint({}, () => rulesOf(kit)), ...auditEndpoints(kit) },
  revision: () => JSON.stringify([kit.config, kit.workspaces.revision, kit.audit.lost, kit.store.revision()]),
})

export type Api = ReturnType<typeof pageOf>['endpoints']
