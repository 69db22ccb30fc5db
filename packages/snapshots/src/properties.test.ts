import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { Snapshots } from './index.ts'
import { INIT, workspaceWith } from './testing.ts'

const path = fc
  .array(fc.constantFrom('a', 'b', 'x.log'), { minLength: 1, maxLength: 2 })
  .map((parts) => parts.join('/'))
const clear = (name: string): string =>
  `d=$(dirname ${name}); [ -d $d -a ! -L $d ] || rm -f $d; mkdir -p $d; rm -rf ${name}`
const command = fc.oneof(
  fc.tuple(path, fc.nat(3)).map(([name, text]) => `${clear(name)}; echo ${text} > ${name}`),
  path.map((name) => `${clear(name)}; ln -s nowhere ${name}`),
  path.map((name) => `${clear(name)}; git init -q ${name}; touch ${name}/inner`),
  path.map((name) => `rm -rf ${name}`),
  path.map((name) => `git add -f ${name}`),
  path.map((name) => `git rm -rqf --cached ${name}`),
  fc.constantFrom('*.log', 'a/', '').map((rule) => `echo '${rule}' > .gitignore`),
)

it('a warm store sees what a new one sees, whatever has happened in between', { timeout: 60_000 }, async () => {
  const turns = fc.array(fc.array(command, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 4 })
  const property = fc.asyncProperty(turns, async (script) => {
    const { snapshots, sh, root, folder } = workspaceWith(INIT)
    for (const [at, commands] of script.entries()) {
      sh(commands.map((line) => `(${line}) || true`).join('\n'))
      expect(await snapshots.take()).toEqual(await new Snapshots(`${root}/new-${at}`, folder).take())
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true })
})
