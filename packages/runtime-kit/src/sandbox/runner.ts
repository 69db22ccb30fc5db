// What the kit adds to the host's own runner, and what it says where it cannot.
import { NEEDS } from '@crystra/host-kit/confinement/launcher'

export const CURE = `${NEEDS}. Or set sandbox.networkDefault to allow, with no file or network rules`

export const cannotConfine = (cause: string): string =>
  `this system cannot enforce the sandbox (${cause.trim()}). ${CURE}`

/** Lets the host's own runner write these folders too. Each runner's options end at the first `--`. */
export function withWritable(argv: string[], folders: string[]): string[] {
  const end = argv.indexOf('--')
  const grant = (folder: string): string[] =>
    argv.includes('--ro-bind') ? ['--bind', folder, folder] : argv.includes('--ro') ? ['--rw', folder] : []
  return [...argv.slice(0, end), ...folders.flatMap(grant), ...argv.slice(end)]
}
