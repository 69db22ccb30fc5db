import { QUALIFIED } from './finding.ts'

/**
 * The versions of DSH that are known to work. Each package's `engines.dsh` and peers repeat it, and a test holds them
 * to it. It has two halves because semver admits a prerelease only where a bound names one of the same version.
 */
export const SUPPORTED_DSH = '>=0.1.0-rc.8 <0.1.1-0 || >=0.1.1-0 <0.1.2-0'

export const GET_A_KNOWN_HOST = 'To get a DSH that Crystra works with, run: crystra setup --host'

/** Set to 1, it lets the plugins run on any version. They still stand down when a seam is missing. */
const ANY_VERSION = 'CRYSTRA_ALLOW_ANY_DSH'

/** Why Crystra must not run on this version of DSH. Nothing when it may. */
export async function objectionToVersion(
  version: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  return env[ANY_VERSION] === '1' || (await isSupported(version)) ? undefined : describeUnsupported(version)
}

export function describeUnsupported(version: string | undefined): string {
  const found = version === undefined ? 'it cannot tell which version of DSH this is' : `this is DSH ${version}`
  return `${found}, and it works only with DSH 0.1.0-rc.8 to 0.1.1`
}

export async function isSupported(version: string | undefined): Promise<boolean> {
  // Each plugin has its own semver, and loading them all would slow every start of the usual host.
  if (version === QUALIFIED.dsh) return true
  const { default: satisfies } = await import('semver/functions/satisfies.js')
  return version !== undefined && satisfies(version, SUPPORTED_DSH)
}
