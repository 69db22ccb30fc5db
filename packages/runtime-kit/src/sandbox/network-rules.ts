import { type Action, deciding } from './verdict.ts'

export interface NetworkPolicy {
  rules: { domain: string; action: Action }[]
  fallback: 'allow' | 'deny'
}

export interface Route {
  action: Action
  rule: string
  /** No rule names it, so the user may still allow it. */
  isByDefault: boolean
}

/** A rule for one name of loopback holds for all three, since a client picks among them by itself. */
const unaliased = (domain: string): string => domain.replace(/^(127\.0\.0\.1|\[::1\])(?=:|$)/, 'localhost')

function split(domain: string): [host: string, port: number | undefined] {
  const [, host = '', port] = /^(.*?)(?::(\d+))?$/.exec(unaliased(domain).toLowerCase()) ?? []
  return [host, port === undefined ? undefined : Number(port)]
}

export const hostOf = (name: string): string =>
  name.includes(':') && !name.startsWith('[') ? `[${name}]` : name.toLowerCase().replace(/\.$/, '')

export function routeTo({ rules, fallback }: NetworkPolicy, name: string, port: number): Route {
  const host = unaliased(hostOf(name))
  const matching = rules.filter(({ domain }) => {
    const [pattern, only = port] = split(domain)
    return only === port && (pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern)
  })
  // A wildcard is less exact than a name of the same length.
  const rule = deciding(matching, ({ domain }) => unaliased(domain).replace('*', '').length)
  return rule
    ? { action: rule.action, rule: `the network rule "${rule.domain}"`, isByDefault: false }
    : { action: fallback, rule: `networkDefault: ${fallback}`, isByDefault: true }
}

export const isRestricted = ({ rules, fallback }: NetworkPolicy): boolean =>
  fallback === 'deny' || rules.some(({ action }) => action !== 'allow')
