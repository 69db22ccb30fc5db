import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { packageDirs, root } from './paths.mjs'
import { runSetup } from './run.mjs'
import { unlessDone } from './stamp.mjs'

export async function ensureInstalled() {
  const manifests = [root, join(root, 'qualify'), ...packageDirs()].map((dir) => join(dir, 'package.json'))
  const files = [join(root, 'pnpm-lock.yaml'), join(root, 'pnpm-workspace.yaml'), ...manifests]
  const inputs = [root, ...files.map((file) => readFileSync(file))]

  await unlessDone({ name: 'install', inputs, products: [join(root, 'node_modules/.modules.yaml')] }, () =>
    runSetup('pnpm', ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false']),
  )
}

export async function ensureBuilt() {
  // Even on a cache hit turbo prints and may rewrite dist/ under a running CLI, so ask it only for its hashes first.
  const plan = execFileSync('turbo', ['run', 'build', '--dry-run=json'], { cwd: root, encoding: 'utf8', stdio: 'pipe' })
  /** @type {{ hash: string, directory: string, command: string }[]} */
  const planned = JSON.parse(plan).tasks
  const builds = planned.filter(({ command }) => command !== '<NONEXISTENT>')
  const products = builds.map(({ directory }) => join(root, directory, 'dist'))

  await unlessDone({ name: 'build', inputs: builds.map(({ hash }) => hash), products }, async () => {
    // turbo restores a cached build over what is there, which would leave another build's chunks to be packed.
    for (const dist of products) rmSync(dist, { recursive: true, force: true })
    await runSetup('turbo', ['run', 'build', '--output-logs=errors-only'])
  })
}
