import { expect, test } from 'vitest'
import { curesFor } from './cures.ts'
import { probe } from './probe.ts'
import { withWritable } from './runner.ts'
import { findingOf, standingOf } from './standing.ts'

const REFUSED = 'unshare: unshare failed: Operation not permitted'

test.each<[string, { platform?: string; isContainer?: boolean }, Record<string, string>, string[]]>([
  ['macOS has no user namespaces', { platform: 'darwin' }, {}, ['no cure']],
  [REFUSED, { isContainer: true }, {}, ['seccomp']],
  [REFUSED, { isContainer: true }, { 'kernel.apparmor_restrict_unprivileged_userns': '1' }, ['seccomp', 'userns=0']],
  [REFUSED, {}, { 'kernel.unprivileged_userns_clone': '0' }, ['userns_clone=1']],
  [REFUSED, {}, {}, ['seccomp', 'userns=0']],
  ['unshare: write failed /proc/self/uid_map: Operation not permitted', {}, {}, ['userns=0']],
  ['loopback: Operation not permitted', {}, {}, ['userns=0']],
  ['unshare: unshare failed: No space left on device', {}, {}, ['max_user_namespaces']],
  ['spawn unshare ENOENT', { isContainer: true }, {}, ['util-linux']],
  ['sh: 1: perl: not found', {}, {}, ['iproute2']],
  ["unshare: unrecognized option '--map-user=1'", {}, {}, ['2.35']],
])('the cure for "%s" on %j with %j', (cause, machine, settings, expected) => {
  const cures = curesFor(cause, { platform: 'linux', isContainer: false, ...machine, sysctl: (name) => settings[name] })
  expect(cures.map(({ text, command }) => text + command)).toEqual(
    expected.map((part) => expect.stringContaining(part)),
  )
})

test("where DSH's own runner fails too, no choice makes doctor ready", async () => {
  const hostCommand = (): string[] => ['sh', '-c', 'echo no runner >&2; exit 1']
  const ability = await probe({ cwd: '/', hasNetwork: false, mountTable: () => '', hostCommand })
  const standing = standingOf(ability, { answer: 'dsh', at: '2026-01-01', place: 'chat' }, false)
  expect(findingOf(standing, String)).toMatchObject({ status: 'DEGRADED', detail: expect.stringMatching(/no runner$/) })
})

test("writable roots are added to the profile of macOS's runner", () => {
  expect(withWritable(['sandbox-exec', '-p', '(deny file-write*)', '--', 'ls', '--ro'], ['/a "b"'])[2]).toBe(
    '(deny file-write*) (allow file-write* (subpath "/a \\"b\\""))',
  )
})
