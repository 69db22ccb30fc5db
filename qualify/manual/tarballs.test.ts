import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkout } from '../rig/environment.ts'
import { createRig } from '../rig/index.ts'

const TARBALLS = globSync('*.tgz', { cwd: join(checkout, 'artifacts') })

test.each(TARBALLS)('in %s, every link of the README, the changelog and the manual leads to a file', async (name) => {
  const rig = await createRig({ packages: [] })
  onTestFinished(() => rig.close())
  const folder = rig.workspace()
  await folder.start('tar', ['-xzf', join(checkout, 'artifacts', name), '--exclude=node_modules']).done

  const targets = globSync('package/{README.md,CHANGELOG.md,docs/**/*.md}', { cwd: folder.dir }).flatMap((page) => {
    const links = readFileSync(join(folder.dir, page), 'utf8').matchAll(/\]\(([\w./-]+)[)#]/g)
    return [...links].map(([, path = '']) => join(dirname(page), path))
  })

  expect(targets).toContain('package/docs/tutorial.md')
  expect(targets.filter((target) => !existsSync(join(folder.dir, target)))).toEqual([])
})
