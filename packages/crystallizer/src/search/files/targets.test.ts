import { expect, test } from 'vitest'
import { invocationsOf } from './commands.ts'
import { targetsOf } from './targets.ts'

test.each([
  ['cd src && sudo sort a > b', ['src/b']],
  ['cd src && dd if=a of=b', ['src/b']],
  ['cp --target-directory=out a b', ['out/a', 'out/b']],
  ['git mv a.txt b.txt', ['b.txt']],
  ['uniq a b', ['b']],
  ["flock lock -c 'tee a' > b", ['b', 'a']],
  ['cp -n a b; ls | xargs cp c; echo >> d 2> /dev/null', []],
])('%s replaces %j', (command, paths) => {
  const targets = invocationsOf(command).flatMap(targetsOf)

  expect(targets.map(({ file, named }) => (named ? `${file.path}/${named.path}` : file.path))).toEqual(paths)
})
