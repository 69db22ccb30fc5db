import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { domainToAllow, type NetworkPolicy, routeTo } from './network-rules.ts'
import { registryAddresses } from './registries.ts'

const PUBLIC = registryAddresses('/no/home', () => false)
const policyWith = (...rules: NetworkPolicy['rules']): NetworkPolicy => ({
  rules,
  fallback: 'deny',
  registries: PUBLIC,
})

test('the group covers the registries at their web ports, and yields to any other rule', () => {
  const policy = policyWith({ domain: 'package-registries', action: 'allow' }, { domain: '*.io', action: 'deny' })
  const action = (host: string, port = 443): string => routeTo(policy, host, port).action

  expect([action('pypi.org'), action('Registry.npmjs.org.', 80)]).toEqual(['allow', 'allow'])
  expect([action('crates.io'), action('pypi.org', 22), action('x.pypi.org'), action('package-registries')]).toEqual(
    Array(4).fill('deny'),
  )
})

test('the cure names the port when only that would outweigh the rule', () => {
  expect(domainToAllow(policyWith({ domain: '*.a.test', action: 'deny' }), 'b.a.test', 443)).toBe('b.a.test')
  expect(domainToAllow(policyWith({ domain: 'a.test:443', action: 'ask' }), 'a.test', 443)).toBe('a.test:443')
})

test("the user's own mirrors belong, unless a command could have named them", () => {
  const home = mkdtempSync(join(tmpdir(), 'registries-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  mkdirSync(join(home, '.pip'))
  writeFileSync(
    join(home, '.npmrc'),
    '; registry=https://old.test\r\n@shop:registry="https://me:pw@npm.test:8443/"\r\n',
  )
  writeFileSync(
    join(home, '.pip/pip.conf'),
    '[global]\nextra-index-url =\n  http://pip.test:81/simple\nproxy = http://p.test\n',
  )

  expect(registryAddresses(home, () => false)).toEqual([...PUBLIC, 'npm.test:8443', 'pip.test:81'])
  expect(registryAddresses(home, () => true)).toEqual(PUBLIC)
})
