import { expect, test } from 'vitest'
import { resolveConfig } from '../config/resolve.ts'
import { judgeCall } from './judge.ts'
import { routeTo } from './network-rules.ts'
import { policyOf } from './policy.ts'
import { readLocalCommandLine } from './shell.ts'
import { strictest } from './verdict.ts'

const policyWith = (sandbox) => policyOf(resolveConfig({ sandbox }), [], '/no/home', '/no/build/ws')
const actionOn = (sandbox, tool, args, platform = 'linux') =>
  strictest(judgeCall(policyWith(sandbox), tool, args, false, platform))?.action ?? 'allow'

const commands = [
  { prefix: 'git push', action: 'deny' },
  { prefix: 'git push --dry-run', action: 'allow' },
  { prefix: 'rm -rf', action: 'deny' },
]

test.each(
  Object.entries({
    deny: [
      'ls && git push',
      'ls | /usr/bin/git -C sub push',
      'echo "$(echo `git push`)"',
      'cat <<E\n$(git push)\nE',
      'A=1 env -u B C=2 timeout -s KILL 5 git push',
      `bash -lc "sh -c 'git push'"`,
      'bash <<E\ngit push\nE',
      "eval 'git' push",
      `g"i"t pu\\sh`,
      'f() { git push; }; f',
      'rm -f -R x',
      'rm x --force --recursive',
      'find . -exec rm -fr {} +',
      'ls | xargs -n 1 rm -rf',
    ],
    ask: ['git $verb', '$program push', 'echo git push | sh', 'eval "$line"', 'echo "open'],
    allow: [
      'git push --dry-run',
      'git log push',
      'echo git push',
      'git commit -m "git push"',
      'rm -r x',
      'command -v git',
      '[ -e "$x" ]',
    ],
  }).flatMap(([action, lines]) => lines.map((line) => [line, action])),
)('%j: %s', (command, action) => expect(actionOn({ rules: { commands } }, 'bash', { command })).toBe(action))

test.each([
  ['**/*.secret', ['a.secret', '.x/b/.secret', '/else/a.secret'], ['a.secrets']],
  ['.env', ['.env', 'a/.env'], ['.env.example']],
  ['build/', ['build/a', 'x/build/a/b'], ['a']],
  ['keys/**', ['keys', 'keys/a/b'], ['x/keys/a']],
  ['./conf/*.key', ['conf/a.key'], ['conf/a/b.key']],
  ['/etc/app/*', ['/etc/app/a/b', '../../../etc/app/a'], ['etc/app/a']],
])('the pattern %s', (pattern, denied, allowed) => {
  const actions = [...denied, ...allowed].map((file_path) =>
    actionOn({ rules: { files: [{ pattern, read: 'deny' }] } }, 'read', { file_path }),
  )

  expect(actions).toEqual([...denied.map(() => 'deny'), ...allowed.map(() => 'allow')])
})

test('a rule for a folder makes no exception to one for a name', () => {
  const files = [
    { pattern: '.env*', read: 'deny' },
    { pattern: 'packages/web/**', read: 'allow' },
    { pattern: '.env.example', read: 'allow' },
  ]

  expect(
    ['packages/web/.env', 'a/.env.example'].map((file_path) => actionOn({ rules: { files } }, 'read', { file_path })),
  ).toEqual(['deny', 'allow'])
})

test.each([
  ['cd nope; rm a', ['/no/nope', '/no']],
  ['cd nope && rm a', ['/no/nope']],
  ['cd /; rm a', ['/']],
  ['test -d x && cd /; rm a', ['/', '/no']],
  ['(cd /); rm a', ['/no']],
])('%s removes in %j', (source, folders) => {
  expect(
    readLocalCommandLine(source, '/no').invocations.flatMap(({ words, folders: found }) =>
      words[0].text === 'rm' ? found : [],
    ),
  ).toEqual(folders)
})

test('the longest domain rule decides', () => {
  const network = [
    { domain: '*.a.test', action: 'allow' },
    { domain: 'x.a.test', action: 'deny' },
    { domain: 'b.test:8080', action: 'allow' },
  ]
  const routes = ['Y.a.test.:443', 'x.a.test:443', 'a.test:443', 'evila.test:443', 'b.test:8080', 'b.test:80'].map(
    (each) => each.split(':'),
  )

  expect(
    routes.map(([host, port]) => routeTo(policyWith({ rules: { network } }).network, host, Number(port)).action),
  ).toEqual(['allow', 'deny', 'deny', 'deny', 'allow', 'deny'])
})

test('"shell" chooses on Windows alone', () => {
  expect(
    ['win32', 'linux'].map((platform) => actionOn({ shell: 'pwsh' }, 'bash', { command: 'ls' }, platform)),
  ).toEqual(['deny', 'allow'])
})
