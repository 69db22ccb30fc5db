// Everything that the composition holds beyond its own code is derived here, from its members' packages.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { contentDigest, MANIFEST } from '../../packages/composition/src/pins.ts'
import type { Composition, Member } from '../../packages/composition/src/schema.ts'
import { QUALIFIED } from '../../packages/host-kit/src/finding.ts'
import { packageDirs, root } from '../setup/paths.mjs'
import { compositionDir, digestOf, tarballOf, unpack } from './artifacts.ts'
import { type Manifest, readManifest, writePublishedManifest } from './manifest.ts'

const SQLITE = 'better-sqlite3'
/** CSP reads plans, to-dos and goals, which the kit alone would hide. */
const ROW_CONFIG: Record<string, object> = { '@crystra/runtime-kit': { loop: { preset: 'no-subagents' } } }

/** Each after those that it names as peers. */
export function membersInOrder(): Manifest[] {
  const wanted = readManifest(compositionDir).devDependencies ?? {}
  const members = packageDirs()
    .map(readManifest)
    .filter(({ name, private: isPrivate }) => name in wanted && !isPrivate)
  const withPeers = (member: Manifest): Manifest[] => [
    ...members.filter(({ name }) => name in (member.peerDependencies ?? {})).flatMap(withPeers),
    member,
  ]
  return [...new Set(members.flatMap(withPeers))]
}

export function sourceRevision(): string {
  if (!existsSync(join(root, '.git'))) return 'unknown'
  const git = (...args: string[]): string => execFileSync('git', args, { cwd: root, encoding: 'utf8' }).trim()
  return git('rev-parse', 'HEAD') + (git('status', '--porcelain') ? '-dirty' : '')
}

/** `CRYSTRA_RELEASE_URL` is the address under which a release's files will be. */
export const releaseUrlOf = (file: string): string =>
  `${process.env.CRYSTRA_RELEASE_URL?.replace(/\/$/, '') || 'file:artifacts'}/${file}`

function write(path: string, text: string, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode })
}

/** Unpacks a member's own tarball, and moves its SQLite up to be shared. */
function carry(member: Manifest, stage: string, revision: string): Member {
  const tarball = tarballOf(member)
  const folder = join(stage, 'node_modules', member.name)
  unpack(tarball, folder)
  if (member.dependencies?.[SQLITE])
    cpSync(join(folder, 'node_modules', SQLITE), join(stage, 'node_modules', SQLITE), { recursive: true })
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true })
  const { name, version } = member
  return {
    name,
    version,
    revision,
    url: releaseUrlOf(basename(tarball)),
    sha256: digestOf(tarball),
    contentSha256: contentDigest(folder),
  }
}

function noticeOf(members: Member[]): string {
  const lines = members.map(
    ({ name, version, revision }) =>
      `- ${name} ${version} (MIT), from revision ${revision}. The libraries inside it: node_modules/${name}/THIRD_PARTY_NOTICES.md`,
  )
  return `# Sources\n\nThis package carries these, unchanged:\n\n${lines.join('\n')}\n- ${SQLITE} (MIT), with its prebuilt binaries for each platform: node_modules/${SQLITE}/LICENSE\n`
}

export function stageMembers(stage: string): void {
  const own = readManifest(stage)
  const manifests = membersInOrder()
  const revision = sourceRevision()
  const members = manifests.map((member) => carry(member, stage, revision))
  const composition: Composition = { format: 'crystra-composition@1', version: own.version, host: QUALIFIED, members }
  const exports = { ...own.exports, [`./${MANIFEST}`]: `./${MANIFEST}` }
  const bin: Record<string, string> = {}
  const rows = [`    - { id: ${own.name}, name: ${own.name} }`]
  for (const { name, dsh, bin: programs = {} } of manifests) {
    for (const [program, file] of Object.entries(programs))
      write(
        join(stage, (bin[program] = `./bin/${program}.js`)),
        `#!/usr/bin/env node\nimport '../${join('node_modules', name, file)}'\n`,
        0o755,
      )
    if (!dsh?.bundle) continue
    const short = basename(name)
    const entry = /name: '(.*)'/.exec(readFileSync(join(stage, 'node_modules', name, dsh.bundle.patch), 'utf8'))?.[1]
    write(
      join(stage, 'members', `${short}.js`),
      `import '../dist/compile-cache.js'\nexport const { name, inject, apply } = await import('${entry}')\n`,
    )
    Object.assign(exports, { [`./${short}`]: `./members/${short}.js` })
    rows.push(
      `    - { id: ${own.name}-${short}, name: ${own.name}/${short}${ROW_CONFIG[name] ? `, config: ${JSON.stringify(ROW_CONFIG[name])}` : ''} }`,
    )
  }
  const texts = {
    [MANIFEST]: `${JSON.stringify(composition, null, 2)}\n`,
    'cordis.patch.yml': `- insert:\n${rows.join('\n')}\n`,
    'SOURCES.md': noticeOf(members),
  }
  for (const [file, text] of Object.entries(texts)) write(join(stage, file), text)
  const dependencies = Object.fromEntries(
    [...members, readManifest(join(stage, 'node_modules', SQLITE))].map(({ name, version }) => [name, version]),
  )
  const files = [...(own.files ?? []), 'bin', 'members', ...Object.keys(texts)]
  writePublishedManifest(stage, {
    ...own,
    files,
    exports,
    bin,
    dependencies,
    bundleDependencies: Object.keys(dependencies),
  })
}
