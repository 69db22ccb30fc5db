// How a network rule, or a workflow's `network`, names what may be reached.

/** The name that stands for all the package registries. */
export const REGISTRIES = 'package-registries'

/** A host, or `*.host` for all below it; with a port or for any. */
export const HOST_PATTERN = '^(\\*\\.)?([A-Za-z0-9_-]+(\\.[A-Za-z0-9_-]+)*|\\[[0-9a-fA-F:]+\\])(:\\d{1,5})?$'

export const REGISTRIES_QUESTION = 'Allow commands to reach the package registries?'
export const REGISTRIES_MEANING =
  `"${REGISTRIES}" is npm, Yarn, JSR, PyPI, crates.io, Go's proxy, RubyGems, Maven, Gradle, NuGet and Packagist, ` +
  'and the mirrors that your own npm and pip settings name. A command can then download from them, and send to them.'

export const describeAllowed = (hosts: string[]): string =>
  `Commands may now reach ${hosts.join(', ')}. The rule is in DSH's settings.yaml.`

/** Says what is wrong with a host as someone wrote it, if anything is. */
export function faultOfHost(given: string): string | undefined {
  if (given !== REGISTRIES && /^\W?(?:(?:package.?)?registries|package.?registr[a-z]*)(?::\d+)?$/i.test(given))
    return `"${given}" is not a group. The package registries are named ${REGISTRIES}.`
  if (!new RegExp(HOST_PATTERN).test(given)) {
    const host = URL.parse(given)?.host
    return host
      ? `"${given}" is a URL. Write only its host: ${host}`
      : `"${given}" is not a host such as example.com, *.example.com, localhost:5432 or ${REGISTRIES}.`
  }
  const port = Number(/:(\d+)$/.exec(given)?.[1] ?? 1)
  return port < 1 || port > 65_535 ? `The port in "${given}" must be from 1 to 65535.` : undefined
}
