import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import satisfies from 'semver/functions/satisfies.js'
import { expect, test } from 'vitest'
import { QUALIFIED } from './finding.ts'
import { objectionToVersion, SUPPORTED_DSH } from './supported-hosts.ts'

const ADMITTED = [QUALIFIED.dsh, '0.1.0-rc.9', '0.1.0-rc.10', '0.1.0', '0.1.1-rc.1', '0.1.1-rc.2', '0.1.1']
const REFUSED = [
  '0.1.0-rc.7',
  '0.1.2-0',
  '0.1.2-alpha.1',
  '0.1.2-rc.1',
  '0.1.2',
  '0.1.5',
  '0.2.0-rc.1',
  '0.2.1',
  '1.0.0',
]

test.each([true, false])('the range is exact when includePrerelease is %s', (includePrerelease) => {
  const admitted = [...ADMITTED, ...REFUSED].filter((each) => satisfies(each, SUPPORTED_DSH, { includePrerelease }))
  expect(admitted).toEqual(ADMITTED)
})

const published = globSync(join(import.meta.dirname, '../../*/package.json'))
  .map((path) => JSON.parse(readFileSync(path, 'utf8')))
  .filter((manifest) => !manifest.private)

test.each(published)('$name declares that range, as its engine and for each optional peer of the host', (manifest) => {
  const peers = Object.keys(manifest.peerDependencies).filter((name) => name.startsWith('@deepseek-ai/dsh'))
  expect(manifest.engines.dsh).toBe(SUPPORTED_DSH)
  expect(peers).not.toEqual([])
  for (const peer of peers) {
    expect(manifest.peerDependencies[peer]).toBe(SUPPORTED_DSH)
    expect(manifest.peerDependenciesMeta[peer]).toEqual({ optional: true })
  }
})

test('a version that is refused, malformed or unknown is an objection, unless the person allows any', async () => {
  for (const version of ADMITTED) expect(await objectionToVersion(version, {})).toBeUndefined()
  for (const version of [...REFUSED, 'dev', undefined]) {
    expect(await objectionToVersion(version, { CRYSTRA_ALLOW_ANY_DSH: '0' })).toContain(version ?? 'cannot tell')
    expect(await objectionToVersion(version, { CRYSTRA_ALLOW_ANY_DSH: '1' })).toBeUndefined()
  }
})
