import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import packageJson from '../../../package.json' with { type: 'json' }
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { sha256 } from '@crystra/host-kit/files'

/** The build puts every entry one folder below it. */
export const PACKAGE_ROOT = dirname(dirname(fileURLToPath(import.meta.url)))

const OWN_PROFILE = 'crystra'

/** The profile to run in: the one asked for, else the user's own where Crystra is installed, else one made for it. */
export function chooseProfile(home: string, wanted: string | undefined): string {
  const folderOf = (profile: string): string => join(home, 'profiles', profile)
  const name = wanted ?? ['web', 'headless'].find((profile) => hasCrystra(folderOf(profile))) ?? OWN_PROFILE
  if (name === OWN_PROFILE) prepare(folderOf(name))
  if (hasCrystra(folderOf(name))) return name
  throw new UsageError(
    `Crystra is not in the profile "${name}". Add it: dsh plugin --profile ${name} add PATH/TO/dsh-crystra-*.tgz`,
  )
}

/** A profile that `crystra` can start and that has the runtime kit, alone or in the composition. */
export function profileWithRuntimeKit(home: string): string | undefined {
  return ['web', 'headless', OWN_PROFILE].find((profile) => {
    const folder = join(home, 'profiles', profile)
    const bundles = readProfile(folder).dsh?.profile?.bundles ?? []
    return hasCrystra(folder) && bundles.some((name) => name === '@crystra/runtime-kit' || name === 'dsh-crystra')
  })
}

interface ProfileManifest {
  dependencies?: Record<string, string>
  dsh?: { profile?: { bundles?: string[] } }
}

function readProfile(folder: string): ProfileManifest {
  const path = join(folder, 'package.json')
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as ProfileManifest) : {}
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}. Mend it, or choose another profile with --profile.`)
  }
}

function hasCrystra(folder: string): boolean {
  return (
    readProfile(folder).dsh?.profile?.bundles?.some((name) => name === packageJson.name || name === 'dsh-crystra') ??
    false
  )
}

/**
 * A profile of DSH's base and a copy of this package, which needs neither pnpm nor the network. It is a copy because
 * the plugin finds the host's packages only from inside the profiles folder.
 */
function prepare(profile: string): void {
  if (readProfile(profile).dependencies?.[packageJson.name]) return
  const copy = join(profile, 'builds', buildDigest())
  if (!existsSync(copy)) copyPackage(copy)
  const scratch = mkdtempSync(join(profile, '.new-'))
  const link = join(profile, 'node_modules', packageJson.name)
  mkdirSync(dirname(link), { recursive: true })
  // Renames, since other `crystra` processes may be starting from this profile.
  symlinkSync(copy, join(scratch, 'link'))
  renameSync(join(scratch, 'link'), link)
  if (!existsSync(join(profile, 'package.json'))) {
    const manifest = {
      name: 'dsh-profile-crystra',
      private: true,
      dsh: { profile: { bundles: ['@deepseek-ai/dsh-base', packageJson.name] } },
    }
    writeFileSync(join(scratch, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
    writeFileSync(join(scratch, 'pnpm-workspace.yaml'), 'nodeLinker: hoisted\nautoInstallPeers: false\n')
    for (const file of ['pnpm-workspace.yaml', 'package.json']) renameSync(join(scratch, file), join(profile, file))
  }
  rmSync(scratch, { recursive: true })
}

/** The entry imports each chunk by a name that holds its hash. */
function buildDigest(): string {
  const dist = join(PACKAGE_ROOT, 'dist')
  return sha256(readdirSync(dist).join() + readFileSync(join(dist, 'index.js'), 'utf8')).slice(0, 16)
}

function copyPackage(copy: string): void {
  mkdirSync(dirname(copy), { recursive: true })
  const scratch = mkdtempSync(`${copy}-`)
  for (const entry of ['package.json', 'cordis.patch.yml', 'dist'])
    cpSync(join(PACKAGE_ROOT, entry), join(scratch, entry), { recursive: true })
  const sqlite = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'))
  for (const entry of ['package.json', 'lib', 'prebuilds']) {
    cpSync(join(sqlite, entry), join(scratch, 'node_modules', 'better-sqlite3', entry), { recursive: true })
  }
  try {
    renameSync(scratch, copy)
  } catch (error) {
    rmSync(scratch, { recursive: true })
    if (!existsSync(copy)) throw error
  }
}
