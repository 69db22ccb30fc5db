// Packs every public package, already built, into artifacts/.
import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { packageDirs, root, toolchainDir } from '../setup/paths.mjs'
import { unlessDone } from '../setup/stamp.mjs'
import { artifacts, compositionDir, receiptOf, tarballOf } from './artifacts.ts'
import { checkBundles } from './bundles.ts'
import { membersInOrder, releaseUrlOf, sourceRevision, stageMembers } from './composition.ts'
import { readManifest } from './manifest.ts'
import { MANUAL } from './manual.ts'
import { publishedFiles, stagePackage } from './stage.ts'

function inputsOf(packageDir: string): (string | Uint8Array)[] {
  const own = ['package.json', ...publishedFiles(packageDir)].map((file) => join(packageDir, file))
  const shared = globSync(['LICENSE', 'pnpm-lock.yaml', 'scripts/pack/*', `${MANUAL}/**/*.*`], { cwd: root }).map(
    (file) => join(root, file),
  )
  const isComposition = packageDir === compositionDir
  const files = [...own, ...shared.toSorted(), ...(isComposition ? membersInOrder().map(tarballOf) : [])]
  return [
    ...files.flatMap((file) => [file, readFileSync(file)]),
    ...(isComposition ? [sourceRevision(), releaseUrlOf('')] : []),
  ]
}

async function pack(packageDir: string, tarball: string): Promise<void> {
  const stage = join(toolchainDir, 'stage', basename(packageDir))
  rmSync(stage, { recursive: true, force: true })
  stagePackage(packageDir, stage)
  if (packageDir === compositionDir) stageMembers(stage)
  checkBundles(stage)
  execFileSync('npm', ['pack', '--loglevel=error'], { cwd: stage, stdio: ['ignore', 'ignore', 'inherit'] })

  const packed = join(stage, basename(tarball))
  execFileSync('publint', ['run', packed, '--strict'], { stdio: 'inherit' })
  mkdirSync(artifacts, { recursive: true })
  rmSync(receiptOf(tarball), { force: true })
  renameSync(packed, tarball)
  rmSync(stage, { recursive: true })
  console.error(`Packed ${relative(root, tarball)}`)
}

const publicDirs = [
  ...packageDirs().filter((dir) => dir !== compositionDir && !readManifest(dir).private),
  compositionDir,
]

for (const dir of publicDirs) {
  const tarball = tarballOf(readManifest(dir))
  const step = { name: `pack-${basename(dir)}`, inputs: inputsOf(dir), products: [tarball] }
  await unlessDone(step, () => pack(dir, tarball))
}

// The rig finds a tarball by its package's name, so no earlier version may stay.
const current = publicDirs.map(readManifest).map(tarballOf)
for (const file of globSync('*.tgz', { cwd: artifacts })) {
  if (!current.includes(join(artifacts, file))) rmSync(join(artifacts, file))
}
