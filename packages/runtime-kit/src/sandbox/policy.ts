import { homedir } from 'node:os'
import { join } from 'node:path'
import { describeProblems } from '@crystra/host-kit/config'
import { sessionHomesOf } from '@crystra/host-kit/home'
import { CHOICES_FOLDER } from '@crystra/host-kit/confinement/choice'
import { expandHome, isInside, placeOf, realPathOf } from '@crystra/host-kit/paths'
import type { Config } from '../config/resolve.ts'
import { CONFIG_SCHEMA } from '../config/schema.ts'
import { SECRETS_FOLDER } from '../guard/mark-key.ts'
import type { WorkspaceSpec } from '../registry/types.ts'
import { LAYERS_FOLDER } from './cache-layers.ts'
import { compileFileRule, type FileRule, folderRule } from './file-rules.ts'
import { isRestricted, type NetworkPolicy } from './network-rules.ts'
import { registryAddresses } from './registries.ts'

/** All that holds for the sessions in one folder. */
export interface Policy {
  settings: Config['sandbox']
  root: string
  workspace: WorkspaceSpec | undefined
  /** Why every call is denied. */
  fault: string | undefined
  isTrusted: boolean
  mode: Config['sandbox']['mode']
  /** No rule of the user's makes an exception to these. */
  fences: FileRule[]
  files: FileRule[]
  network: NetworkPolicy
  writableRoots: string[]
  /** Whether the user has a rule that only the operating system can hold a command to. */
  needsConfinement: boolean
}

const SECRET = { read: 'deny', write: 'deny' } as const

function fencesOf(home: string, root: string, others: WorkspaceSpec[]): FileRule[] {
  const own = [
    '.credentials.yaml',
    '.env',
    'crystra/snapshots',
    'crystra/undone',
    'crystra/workspaces',
    'crystra/put-back',
    'crystra/csp-signing-key.pem',
    SECRETS_FOLDER,
    LAYERS_FOLDER,
    ...['', '-wal', '-shm'].map((end) => `crystra/runtime-kit.db${end}`),
  ]
  // Beside a newer DSH there are two homes, and one reaches Crystra's folder by a link.
  const homes = sessionHomesOf(home)
  const records = homes.flatMap((each) =>
    // Sessions' logs hold what was read in other workspaces.
    [...own, ...(others.length > 0 ? ['sessions', 'crystra/csp-received'] : [])].map((path) =>
      placeOf(join(each, path)),
    ),
  )
  return [
    ...others.map((other) => folderRule(other.root, `the isolation of the workspace "${other.profile}"`, SECRET)),
    ...[...new Set(records)].map((path) => folderRule(path, "the protection of DSH's records", SECRET)),
    folderRule(CHOICES_FOLDER, "the protection of this machine's choice of sandbox", { write: 'deny' }),
    ...homes.flatMap((each) =>
      isInside(root, each) ? [] : folderRule(each, "the protection of DSH's settings", { write: 'ask' }),
    ),
  ]
}

/** `root` and the workspaces' roots are real paths. */
export function policyOf(
  { sandbox: settings, problems }: Config,
  workspaces: WorkspaceSpec[],
  home: string,
  root: string,
): Policy {
  const workspace = workspaces.find((each) => isInside(root, each.root))
  const others = workspaces.filter((each) => each !== workspace)
  const real = (path: string): string => realPathOf(expandHome(path))
  // A section with a misspelt name may be the policy.
  const faults = problems.filter(
    ({ path }) => /^sandbox\b/.test(path) || !Object.hasOwn(CONFIG_SCHEMA.properties, path.split('.')[0] ?? ''),
  )
  const isTrusted =
    workspace?.trusted ?? (!settings.workspaceTrust || settings.trustedRoots.some((path) => isInside(root, real(path))))
  const allowed = (workspace?.networkAllowlist ?? []).map((domain) => ({ domain, action: 'allow' as const }))
  const writableRoots = settings.writableRoots.map(real)
  const registries = registryAddresses(homedir(), (path) =>
    [root, ...writableRoots].some((each) => isInside(path, each)),
  )
  const network = { rules: [...settings.rules.network, ...allowed], fallback: settings.networkDefault, registries }
  // A command that could write there could make the person's choice for them.
  const reachesChoices = [root, ...writableRoots].some(
    (folder) => isInside(CHOICES_FOLDER, folder) || isInside(folder, CHOICES_FOLDER),
  )
  return {
    settings,
    root,
    workspace,
    fault: faults.length > 0 ? describeProblems(faults) : undefined,
    isTrusted,
    mode: isTrusted ? (workspace?.permissionMode ?? settings.mode) : 'read-only',
    fences: fencesOf(realPathOf(home), root, others),
    files: settings.rules.files.map((rule) => compileFileRule(rule, root)),
    network,
    writableRoots,
    needsConfinement: isRestricted(network) || others.length > 0 || settings.rules.files.length > 0 || reachesChoices,
  }
}

/** A variable belongs to the workspace with the longest prefix of it. Others' are taken out, by being undefined. */
export function variablesFor(
  own: WorkspaceSpec | undefined,
  workspaces: WorkspaceSpec[],
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const prefixed = workspaces
    .filter(({ envPrefix }) => envPrefix)
    .toSorted((a, b) => Number(b.envPrefix?.length) - Number(a.envPrefix?.length))
  if (prefixed.length === 0) return {}
  const entries = Object.keys(env).flatMap((name) => {
    const owner = prefixed.find(({ envPrefix = '' }) => name.startsWith(envPrefix))
    return owner ? [[name, owner.envPrefix === own?.envPrefix ? env[name] : undefined] as const] : []
  })
  return Object.fromEntries(entries)
}
