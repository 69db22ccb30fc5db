import { REGISTRIES } from '@crystra/host-kit/hosts'
import { type Action, deciding } from './verdict.ts'

export interface NetworkPolicy {
  rules: { domain: string; action: Action }[]
  fallback: 'allow' | 'deny'
  /** The members of the group of package registries, as `host:port`. */
  registries: string[]
}

export interface Route {
  action: Action
  rule: string
  /** No rule names it, so the user may still allow it. */
  isByDefault: boolean
  /** It is a package registry, and no rule names it more exactly than the group does. */
  isForGroup: boolean
}

/** A rule for one name of loopback holds for all three, since a client picks among them by itself. */
const unaliased = (domain: string): string => domain.replace(/^(127\.0\.0\.1|\[::1\])(?=:|$)/, 'localhost')

function split(domain: string): [host: string, port: number | undefined] {
  const [, host = '', port] = /^(.*?)(?::(\d+))?$/.exec(unaliased(domain).toLowerCase()) ?? []
  return [host, port === undefined ? undefined : Number(port)]
}

export const hostOf = (name: string): string =>
  name.includes(':') && !name.startsWith('[') ? `[${name}]` : name.toLowerCase().replace(/\.$/, '')

export function routeTo({ rules, fallback, registries }: NetworkPolicy, name: string, port: number): Route {
  const host = unaliased(hostOf(name))
  const isRegistry = registries.some((address) => unaliased(address) === `${host}:${port}`)
  const matching = rules.filter(({ domain }) => {
    if (domain === REGISTRIES) return isRegistry
    const [pattern, only = port] = split(domain)
    return only === port && (pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern)
  })
  // A wildcard is less exact than a name of the same length, and the group is the least exact.
  const rule = deciding(matching, ({ domain }) =>
    domain === REGISTRIES ? 0 : unaliased(domain).replace('*', '').length,
  )
  const isForGroup = isRegistry && (!rule || rule.domain === REGISTRIES)
  return rule
    ? { action: rule.action, rule: `the network rule "${rule.domain}"`, isByDefault: false, isForGroup }
    : { action: fallback, rule: `networkDefault: ${fallback}`, isByDefault: true, isForGroup }
}

/** The rules once a person has allowed `domain`. A rule for just that keeps its place. */
export function withAllowed(rules: NetworkPolicy['rules'], domain: string): NetworkPolicy['rules'] {
  const isSame = (rule: { domain: string }): boolean =>
    unaliased(rule.domain.toLowerCase()) === unaliased(domain.toLowerCase())
  if (!rules.some(isSame)) return [...rules, { domain, action: 'allow' }]
  return rules.map((rule) => (isSame(rule) ? { ...rule, action: 'allow' } : rule))
}

export const addressOf = (host: string, port: number): string =>
  (port === 80 || port === 443) && host !== 'localhost' ? host : `${host}:${port}`

/** What to allow so that this connection passes. It has the port if a rule that holds it back has one. */
export function domainToAllow(policy: NetworkPolicy, host: string, port: number): string {
  const address = addressOf(host, port)
  const { action } = routeTo({ ...policy, rules: withAllowed(policy.rules, address) }, host, port)
  return action === 'allow' ? address : `${host}:${port}`
}

/** Whether one of a workflow's `hosts` names this connection. */
export function isAmong(policy: NetworkPolicy, hosts: string[], host: string, port: number): boolean {
  const rules = hosts.map((domain) => ({ domain, action: 'allow' as const }))
  return !routeTo({ ...policy, rules }, host, port).isByDefault
}

export const isRestricted = ({ rules, fallback }: NetworkPolicy): boolean =>
  fallback === 'deny' || rules.some(({ action }) => action !== 'allow')
