import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { checkout } from './environment.ts'

/** A machine's own way to its registry, which the rig's clean environment lacks. */
export function registrySettings(): Record<string, string | undefined> {
  const setting = (name: string[]): string => execFileSync('pnpm', name, { cwd: checkout, encoding: 'utf8' }).trim()
  const own = Object.entries(process.env).filter(([name]) =>
    /^(?:https?_proxy|no_proxy|node_extra_ca_certs|ssl_cert_file)$/i.test(name),
  )
  const registry = setting(['config', 'get', 'registry'])
  return {
    ...Object.fromEntries(own),
    npm_config_registry: registry,
    pnpm_config_registry: registry,
    pnpm_config_store_dir: join(setting(['store', 'path']), '..'),
  }
}
