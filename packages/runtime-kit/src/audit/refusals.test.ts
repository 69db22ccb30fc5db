import { expect, test } from 'vitest'
import type { Policy } from '../sandbox/policy.ts'
import { refusalOf } from './refusals.ts'

const root = '/srv/project'
const policy = { root, fences: [], files: [], writableRoots: [], settings: {} } as unknown as Policy
const ended = { command: './x', cwd: root, isReadOnly: false, hasFailed: true, stdout: '', stderr: '' }

test.each([
  ["touch: cannot touch '/srv/a': Permission denied", true],
  ['bash: line 1: ../a: Read-only file system', true],
  ['/bin/sh: 1: cannot create /srv/a: Permission denied', true],
  ["Error: EACCES: permission denied, open '/srv/a'", true],
  ["PermissionError: [Errno 13] Permission denied: '/srv/a'", true],
  ['open /srv/a: permission denied', true],
  ['Error: Permission denied (os error 13)', true],
  ['Permission denied', false],
  ['/bin/bash: line 1: ./build.sh: Permission denied', false],
  ['git@example.com: Permission denied (publickey).', false],
  ["AssertionError: expected 'Permission denied' to be 'ok'", false],
])('%s is a refusal by the sandbox: %s', (stderr, isRefusal) => {
  expect(refusalOf(policy, { ...ended, stderr }) !== undefined).toBe(isRefusal)
})

test('a log that is printed is no refusal, but an error that is sent to the output is', () => {
  const shown = { ...ended, hasFailed: false, stdout: "touch: cannot touch '/srv/a': Permission denied" }

  expect(refusalOf(policy, { ...shown, command: 'cat log.txt' })).toBeUndefined()
  expect(refusalOf(policy, { ...shown, command: 'make 2>&1 | tail' })).toContain('/srv/a')
})
