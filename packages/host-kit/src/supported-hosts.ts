import satisfies from 'semver/functions/satisfies.js'

/**
 * The versions of DSH that are known to work. Each package's `engines.dsh` and peers repeat it, and a test holds them
 * to it. It has two halves because semver admits a prerelease only where a bound names one of the same version.
 */
export const SUPPORTED_DSH = '>=0.1.0-rc.8 <0.1.1-0 || >=0.1.1-0 <0.1.2-0'

/** Set to 1, it lets the plugins run on any version. They still stand down when a seam is missing. */
const ANY_VERSION = 'CRYSTRA_ALLOW_ANY_DSH'

/** Why Crystra must not run on this version of DSH. Nothing when it may. */
export function objectionToVersion(version: string | undefined, env: NodeJS.ProcessEnv): string | undefined {
  if (env[ANY_VERSION] === '1' || isSupported(version)) return undefined
  const found = version === undefined ? 'it cannot tell which version of DSH this is' : `this is DSH ${version}`
  return `${found}, and it works only with DSH 0.1.0-rc.8 to 0.1.1`
}

export const isSupported = (version: string | undefined): boolean =>
  version !== undefined && satisfies(version, SUPPORTED_DSH)
