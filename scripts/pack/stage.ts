import { cpSync, globSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { dirname, join, matchesGlob, relative } from 'node:path'
import { root } from '../setup/paths.mjs'
import { readManifest, writePublishedManifest } from './manifest.ts'
import { MANUAL, stageManual } from './manual.ts'
import { METAFILES, thirdPartyNotices } from './notices.ts'

const NOTICES = 'THIRD_PARTY_NOTICES.md'

/** What a bundled dependency needs only to compile a binary that it also ships. */
const COMPILE_ONLY: Record<string, { paths: string[]; dependencies: string[] }> = {
  'better-sqlite3': { paths: ['binding.gyp', 'deps', 'src'], dependencies: ['node-addon-api'] },
}

/** The package's own files that go into its tarball, relative to its folder. */
export function publishedFiles(packageDir: string): string[] {
  const patterns = [...(readManifest(packageDir).files ?? []), 'README.md'].flatMap((entry) => [entry, `${entry}/**`])
  return [...new Set(globSync(patterns, { cwd: packageDir }))]
    .filter((file) => statSync(join(packageDir, file)).isFile() && !matchesGlob(file, METAFILES))
    .toSorted()
}

/** Lays a package out as it is published. pnpm cannot pack `bundleDependencies` from its own linked layout. */
export function stagePackage(packageDir: string, stage: string): void {
  const manifest = readManifest(packageDir)
  for (const file of publishedFiles(packageDir)) cpSync(join(packageDir, file), join(stage, file))
  cpSync(join(root, 'LICENSE'), join(stage, 'LICENSE'))
  stageManual(stage)
  writeFileSync(join(stage, NOTICES), thirdPartyNotices(packageDir))
  // Bundled, SQLite installs with no build flag. The source manifest cannot say so, or an install from git would lack it.
  const bundled = Object.keys(manifest.dependencies ?? {}).filter((name) => name in COMPILE_ONLY)
  const bundleDependencies = bundled.length > 0 ? bundled : undefined
  writePublishedManifest(stage, {
    ...manifest,
    bundleDependencies,
    files: [...(manifest.files ?? []), MANUAL, NOTICES],
  })
  for (const name of bundleDependencies ?? []) stageDependency(name, packageDir, stage)
}

function stageDependency(name: string, dependentDir: string, dependentStage: string): void {
  const manifestPath = findPackageJSON(name, join(dependentDir, 'package.json'))
  if (!manifestPath) throw new Error(`${dependentDir} bundles ${name}, which is not installed.`)
  const source = realpathSync(dirname(manifestPath))
  const stage = join(dependentStage, 'node_modules', name)
  const unneeded = COMPILE_ONLY[name] ?? { paths: [], dependencies: [] }

  const skipped = ['node_modules', ...unneeded.paths]
  cpSync(source, stage, { recursive: true, filter: (path) => !skipped.includes(relative(source, path)) })

  const manifest = readManifest(source)
  const needed = Object.entries(manifest.dependencies ?? {}).filter(([key]) => !unneeded.dependencies.includes(key))
  writePublishedManifest(stage, { ...manifest, dependencies: Object.fromEntries(needed) })
  for (const [dependency] of needed) stageDependency(dependency, source, stage)
}
