// Packs every public package, already built, into artifacts/.
import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { packageDirs, root, toolchainDir } from '../setup/paths.mjs'
import { unlessDone } from '../setup/stamp.mjs'
import { readManifest } from './manifest.ts'
import { publishedFiles, stagePackage } from './stage.ts'

const artifacts = join(root, 'artifacts')

function tarballOf(packageDir: string): string {
  const { name, version } = readManifest(packageDir)
  return join(artifacts, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)
}

function inputsOf(packageDir: string): (string | Uint8Array)[] {
  const own = ['package.json', ...publishedFiles(packageDir)].map((file) => join(packageDir, file))
  const shared = globSync(['LICENSE', 'pnpm-lock.yaml', 'scripts/pack/*'], { cwd: root }).map((file) =>
    join(root, file),
  )
  return [...own, ...shared.toSorted()].flatMap((file) => [file, readFileSync(file)])
}

async function pack(packageDir: string, tarball: string): Promise<void> {
  const stage = join(toolchainDir, 'stage', basename(packageDir))
  rmSync(stage, { recursive: true, force: true })
  stagePackage(packageDir, stage)
  execFileSync('npm', ['pack', '--loglevel=error'], { cwd: stage, stdio: ['ignore', 'ignore', 'inherit'] })

  const packed = join(stage, basename(tarball))
  execFileSync('publint', ['run', packed, '--strict'], { stdio: 'inherit' })
  mkdirSync(artifacts, { recursive: true })
  renameSync(packed, tarball)
  rmSync(stage, { recursive: true })
  console.error(`Packed ${relative(root, tarball)}`)
}

const publicDirs = packageDirs().filter((dir) => !readManifest(dir).private)

for (const dir of publicDirs) {
  const tarball = tarballOf(dir)
  const step = { name: `pack-${basename(dir)}`, inputs: inputsOf(dir), products: [tarball] }
  await unlessDone(step, () => pack(dir, tarball))
}

// The rig finds a tarball by its package's name, so no earlier version may stay.
const current = publicDirs.map(tarballOf)
for (const file of globSync('*.tgz', { cwd: artifacts })) {
  if (!current.includes(join(artifacts, file))) rmSync(join(artifacts, file))
}
