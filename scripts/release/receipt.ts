// Records, beside the composition's tarball, what the qualification found for those bytes: receipt.ts REPORT true|false
import { readFileSync, writeFileSync } from 'node:fs'
import { basename, relative } from 'node:path'
import { QUALIFIED } from '../../packages/host-kit/src/finding.ts'
import { compositionDir, digestOf, receiptOf, tarballOf } from '../pack/artifacts.ts'
import { readManifest } from '../pack/manifest.ts'
import { root } from '../setup/paths.mjs'

interface Report {
  success: boolean
  testResults: { name: string; assertionResults: { fullName: string; status: string }[] }[]
}

const { success, testResults } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Report
const tarball = tarballOf(readManifest(compositionDir))
const results = testResults.map(
  ({ name, assertionResults }) =>
    [
      relative(root, name),
      Object.fromEntries(assertionResults.map(({ fullName, status }) => [fullName, status])),
    ] as const,
)
const receipt = {
  format: 'crystra-receipt@1',
  tarball: basename(tarball),
  sha256: digestOf(tarball),
  // An unhandled error fails the run without failing any test in the report.
  passed: success && process.argv[3] === 'true',
  at: new Date().toISOString(),
  host: { ...QUALIFIED, node: process.versions.node, platform: `${process.platform}-${process.arch}`, model: 'a mock' },
  results: Object.fromEntries(results.toSorted(([a], [b]) => a.localeCompare(b))),
}
writeFileSync(receiptOf(tarball), `${JSON.stringify(receipt, null, 2)}\n`)
