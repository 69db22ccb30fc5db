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

function split(domain: string): [host: string, port: number | undefined] {
  const [, host = '', port] = /^(.*?)(?::(\d+))?$/.exec(domain.toLowerCase()) ?? []
  return [host, port === undefined ? undefined : Number(port)]
}

export const hostOf = (name: string): string =>
  name.includes(':') && !name.startsWith('[') ? `[${name}]` : name.toLowerCase().replace(/\.$/, '')

export function routeTo({ rules, fallback }: NetworkPolicy, name: string, port: number): Route {
  const host = hostOf(name)
  const matching = rules.filter(({ domain }) => {
    const [pattern, only = port] = split(domain)
    return only === port && (pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern)
  })
  // A wildcard is less exact than a name of the same length.
  const rule = deciding(matching, ({ domain }) => domain.replace('*', '').length)
  return rule
    ? { action: rule.action, rule: `the network rule "${rule.domain}"`, isByDefault: false }
    : { action: fallback, rule: `networkDefault: ${fallback}`, isByDefault: true }
}

export const isRestricted = ({ rules, fallback }: NetworkPolicy): boolean =>
  fallback === 'deny' || rules.some(({ action }) => action !== 'allow')

export const LOOPBACK = ['localhost', '127.0.0.1']

/** The machine's own ports that are allowed, such as a database's. Each is passed through to commands as it is. */
export function localPorts({ rules }: NetworkPolicy): number[] {
  const ports = rules.flatMap(({ domain, action }) => {
    const [host, port] = split(domain)
    return action === 'allow' && LOOPBACK.includes(host) && port ? port : []
  })
  return [...new Set(ports)]
}
