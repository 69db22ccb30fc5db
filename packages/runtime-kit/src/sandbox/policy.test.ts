import { expect, test } from 'vitest'
import { resolveConfig } from '../config/resolve.ts'
import type { WorkspaceSpec } from '../registry/types.ts'
import type { Operation } from './file-rules.ts'
import { judgeCall, judgeFile } from './judge.ts'
import { isRestricted, routeTo, withAllowed } from './network-rules.ts'
import { policyOf, variablesFor } from './policy.ts'

const A = { profile: 'a', root: '/no/a', envPrefix: 'APP_', networkAllowlist: ['a.test', 'bad.test'] }
const B = { profile: 'b', root: '/no/b', envPrefix: 'APP_B_' }

const policyWith = (sandbox: object, workspaces: WorkspaceSpec[] = [], root = '/no/a') =>
  policyOf(resolveConfig({ sandbox }), workspaces, '/no/home', root)
const withFiles = (...files: object[]) => policyWith({ rules: { files } }, [A, B])

test.each<[Operation, string, string | undefined]>([
  ['read', '/no/b/x', 'deny'],
  ['read', '/no/b2/x', undefined],
  ['read', '/no/home/.credentials.yaml', 'deny'],
  ['read', '/no/home/crystra/runtime-kit.db-wal', 'deny'],
  ['read', '/no/home/sessions/1', 'deny'],
  ['read', '/no/home/settings.yaml', undefined],
  ['write', '/no/home/settings.yaml', 'ask'],
])("no rule of the user's lifts a fence: %s %s", (operation, path, action) => {
  const policy = withFiles({ pattern: path, read: 'allow', write: 'allow' })

  expect(judgeFile(policy, operation, path)?.action).toBe(action)
})

test('a rule on writing also governs deleting, unless deleting has its own', () => {
  const policy = withFiles({ pattern: '*.lock', write: 'deny' }, { pattern: '*.log', write: 'deny', delete: 'ask' })

  expect(['a.lock', 'a.log'].map((name) => judgeFile(policy, 'delete', `/no/a/${name}`)?.action)).toEqual([
    'deny',
    'ask',
  ])
  expect(judgeFile(policy, 'read', '/no/a/a.lock')).toBeUndefined()
})

test('of two equally exact rules the stricter decides, in either order', () => {
  const rules = ['allow', 'deny'].map((read) => ({ pattern: 'x', read }))

  for (const files of [rules, rules.toReversed()])
    expect(judgeFile(withFiles(...files), 'read', '/no/a/x')?.action).toBe('deny')
})

const manyFaults = { context: { eagerTools: Array(20).fill(0) } }

test.each([
  ['a bad rule', { sandbox: { rules: { files: [{ pattern: 'x', read: 'never' }] } } }, ['deny']],
  ['a misspelt section', { sandbx: {} }, ['deny']],
  ['a bad rule after many other faults', { ...manyFaults, sandbox: { mode: 'readonly' } }, ['deny']],
  ['faults in another section', manyFaults, []],
])('settings with %s give the objections %j', (_what, given, actions) => {
  const policy = policyOf(resolveConfig(given), [], '/no/home', '/no/a')

  expect(judgeCall(policy, 'read', { file_path: 'y' }, false).map(({ action }) => action)).toEqual(actions)
})

test('a workspace is read-only until it is trusted, and its plugin has the last word', () => {
  const trust = { workspaceTrust: true, trustedRoots: ['/no/a'] }
  const policies = [
    policyWith(trust, [], '/no/a/sub'),
    policyWith(trust, [], '/no/ab'),
    policyWith(trust, [{ ...A, trusted: false }]),
  ]

  expect(policies.map(({ mode }) => mode)).toEqual(['workspace-write', 'read-only', 'read-only'])
})

test("a workspace's allowlist holds for it alone, and does not beat the user's denial", () => {
  const sandbox = { rules: { network: [{ domain: 'bad.test', action: 'deny' }] } }
  const route = (root: string, host: string) => routeTo(policyWith(sandbox, [A, B], root).network, host, 443).action

  expect([route('/no/a', 'a.test'), route('/no/b', 'a.test'), route('/no/a', 'bad.test')]).toEqual([
    'allow',
    'deny',
    'deny',
  ])
})

test.each([
  ['https://ok.test/a', []],
  ['https://ok.test:8443/', ['ask']],
  ['https://ok.test@other.test/', ['ask']],
  ['http://BAD.test./', ['deny']],
])('the rules on fetching %s say %j', (url, actions) => {
  const network = [
    { domain: 'ok.test:443', action: 'allow' },
    { domain: 'bad.test', action: 'deny' },
  ]

  expect(
    judgeCall(policyWith({ rules: { network } }), 'web_fetch', { url }, false).map(({ action }) => action),
  ).toEqual(actions)
})

test('a rule for one name of loopback holds for the others, and any rule but "allow" restricts the network', () => {
  const allowed = ['localhost:5432', '127.0.0.1:5432', 'localhost', 'a.test:80'].map((domain) => ({
    domain,
    action: 'allow' as const,
  }))
  const rules = [...allowed, { domain: 'localhost:22', action: 'ask' as const }]

  for (const host of ['localhost', '127.0.0.1', '::1'])
    expect([22, 23].map((port) => routeTo({ rules, fallback: 'deny', registries: [] }, host, port).action)).toEqual([
      'ask',
      'allow',
    ])
  expect([allowed, rules].map((each) => isRestricted({ rules: each, fallback: 'allow' }))).toEqual([false, true])
})

test('allowing a local port replaces a rule that spells loopback another way', () => {
  expect(withAllowed([{ domain: '[::1]:22', action: 'deny' }], 'localhost:22')).toEqual([
    { domain: '[::1]:22', action: 'allow' },
  ])
})

test('a variable reaches only the workspace with its longest prefix', () => {
  const env = { APP_KEY: '1', APP_B_KEY: '2', PATH: '/bin' }

  expect([A, B, undefined].map((own) => variablesFor(own, [A, B], env))).toStrictEqual([
    { APP_KEY: '1', APP_B_KEY: undefined },
    { APP_KEY: undefined, APP_B_KEY: '2' },
    { APP_KEY: undefined, APP_B_KEY: undefined },
  ])
})
