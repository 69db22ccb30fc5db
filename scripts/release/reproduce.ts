// Packs two clean clones of HEAD, in different folders, and compares every tarball.
import { execFileSync } from 'node:child_process'
import { globSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { digestOf } from '../pack/artifacts.ts'
import { root } from '../setup/paths.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'crystra-reproduce-'))
try {
  const [first = [], second = []] = ['one', 'another/deeper'].map((name) => {
    const clone = join(scratch, name)
    execFileSync('git', ['clone', '--quiet', root, clone])
    execFileSync('npm', ['run', 'pack:all'], { cwd: clone })
    return globSync(join(clone, 'artifacts/*.tgz'))
      .toSorted()
      .map((file) => `${digestOf(file)}  ${basename(file)}`)
  })
  for (const line of first) console.log(`${second.includes(line) ? 'same' : 'DIFFERENT'}  ${line}`)
  process.exitCode = Number(first.join() !== second.join())
} finally {
  rmSync(scratch, { recursive: true })
}
