// Which home the pinned DSH opens. It would rewrite a newer DSH's profiles and could not read its sessions, so beside
// one it has a home of its own.
import { existsSync } from 'node:fs'
import { UsageError } from '@crystra/host-kit/errors'
import { homesOf } from '@crystra/host-kit/home'
import { signInHome } from './newer-host.ts'

/** It is asked at each start, because a newer DSH may be installed at any time. */
export function homeOfPinnedHost(home: string): string {
  const { own } = homesOf(home)
  if (existsSync(own)) return own
  const sign = signInHome(home)
  if (!sign) return home
  throw new UsageError(
    `A newer DSH uses ${home}: ${sign}. The pinned DSH will not open it. To give that a home of its own: crystra setup --host`,
  )
}
