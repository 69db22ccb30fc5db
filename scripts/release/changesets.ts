// A package whose code, or code that it carries, has changed since its release needs a changeset: changesets.ts [ROOT]
import { execFileSync } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readManifest } from '../pack/manifest.ts'
import { root as checkout } from '../setup/paths.mjs'

const root = process.argv[2] ?? checkout
const git = (...args: string[]): string[] =>
  execFileSync('git', args, { cwd: root, encoding: 'utf8' }).split('\n').filter(Boolean)
const packages = globSync('packages/*/package.json', { cwd: root }).map((file) => ({
  dir: join(file, '..'),
  ...readManifest(join(root, file, '..')),
}))
const tags = existsSync(join(root, '.git')) ? git('tag') : []
const fronts = globSync('.changeset/*.md', { cwd: root }).map(
  (file) => readFileSync(join(root, file), 'utf8').split(/^---\s*$/m)[1] ?? '',
)
const declared = new Set(
  fronts.flatMap((front) => [...front.matchAll(/^["']?([^"':\s]+)["']?:/gm)].map(([, name]) => name)),
)

/** A sibling under devDependencies is inlined, or carried whole. One that is also a peer lends only its types. */
function carriedBy(own: (typeof packages)[number]): string[] {
  const siblings = packages.filter(
    ({ name }) => name in (own.devDependencies ?? {}) && !(name in (own.peerDependencies ?? {})),
  )
  return [own.dir, ...siblings.flatMap(carriedBy)]
}

for (const each of packages) {
  // A version with no tag is still to be released, with all that it has.
  const tag = `${each.name}@${each.version}`
  if (each.private || !tags.includes(tag) || declared.has(each.name)) continue
  const [changed] = git('diff', '--name-only', tag, '--', ...carriedBy(each)).filter(
    (file) => !/\.md$|\.test\.tsx?$/.test(file),
  )
  if (!changed) continue
  console.error(`${each.name} carries ${changed}, which has changed since ${tag}. Run npm run changeset.`)
  process.exitCode = 1
}
