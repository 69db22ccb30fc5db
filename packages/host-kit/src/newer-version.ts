// This is apart from supported-hosts.ts, which every start of DSH loads and which must not load semver.
import gtr from 'semver/ranges/gtr.js'
import valid from 'semver/functions/valid.js'
import { SUPPORTED_DSH } from './supported-hosts.ts'

/** Whether a version of DSH lies above all that are supported. */
export const isNewerHost = (version: string): boolean =>
  valid(version) !== null && gtr(version, SUPPORTED_DSH, { includePrerelease: true })
