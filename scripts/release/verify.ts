// Checks the tarballs in a folder against the composition's pins, and builds nothing: verify.ts [FOLDER] [--candidate]
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { alteredMembers, readComposition } from '../../packages/composition/src/pins.ts'
import { MANIFEST_SCHEMA } from '../../packages/composition/src/schema.ts'
import { describeProblems, problemsIn } from '../../packages/host-kit/src/config.ts'
import { artifacts, digestOf, receiptOf, tarballOf, unpack } from '../pack/artifacts.ts'
import { readManifest } from '../pack/manifest.ts'

const LOCAL = /^(?:file:|link:|workspace:|git\+file:|[./~])/

function* pinFaults(unpacked: string, folder: string): Generator<string> {
  for (const name of alteredMembers(unpacked)) yield `${name}, inside the composition, differs from its pin.`
  for (const member of readComposition(unpacked).members) {
    const own = join(folder, basename(tarballOf(member)))
    if (!existsSync(own)) yield `${member.name} has no tarball, ${basename(own)}.`
    else if (digestOf(own) !== member.sha256) yield `${member.name}, as ${basename(own)}, differs from its pin.`
  }
}

function* candidateFaults(unpacked: string, tarball: string): Generator<string> {
  const { members } = readComposition(unpacked)
  for (const { name, url, revision } of members) {
    if (!url.startsWith('https://'))
      yield `${name} is pinned to a local path, ${url}. Pack with CRYSTRA_RELEASE_URL set.`
    if (!/^[0-9a-f]+$/.test(revision)) yield `${name} was not built from a clean commit (${revision}).`
  }
  for (const { name, dependencies, peerDependencies } of [
    unpacked,
    ...members.map((member) => join(unpacked, 'node_modules', member.name)),
  ].map(readManifest))
    for (const [other, range] of Object.entries({ ...dependencies, ...peerDependencies }))
      if (LOCAL.test(range)) yield `${name} depends on a local path: ${other} ${range}.`
  const receipt = existsSync(receiptOf(tarball))
    ? (JSON.parse(readFileSync(receiptOf(tarball), 'utf8')) as { sha256: string; passed: boolean })
    : undefined
  if (!receipt?.passed || receipt.sha256 !== digestOf(tarball))
    yield 'No receipt says that these bytes passed. Run npm test.'
}

const {
  values,
  positionals: [given],
} = parseArgs({ options: { candidate: { type: 'boolean' } }, allowPositionals: true })
const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : artifacts
const [name, other] = globSync('dsh-crystra-*.tgz', { cwd: folder })
const unpacked = mkdtempSync(join(tmpdir(), 'crystra-verify-'))
try {
  if (!name || other) throw new Error(`${folder} must hold one dsh-crystra tarball. Run npm run pack:all.`)
  unpack(join(folder, name), unpacked)
  const problems = describeProblems(problemsIn(MANIFEST_SCHEMA, readComposition(unpacked)))
  const faults = problems
    ? [`composition.json: ${problems}.`]
    : [...pinFaults(unpacked, folder), ...(values.candidate ? candidateFaults(unpacked, join(folder, name)) : [])]
  if (faults.length > 0) throw new Error(faults.join('\n'))
  console.log(`${name} ${digestOf(join(folder, name))}: every member matches its pin.`)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  rmSync(unpacked, { recursive: true })
}
