import { join } from 'node:path'
import { Snapshots } from '@crystra/snapshots'
import { expect, test } from 'vitest'
import { filesChangedBy, SessionFiles } from '../session-files.ts'
import { Repository } from './testing.ts'

const snapshotsOf = ({ top }: Repository): Snapshots => new Snapshots(join(top, '../snapshots'), top)

test("a turn's files are those that it changed or staged, and not those that a pull brought", async () => {
  const repo = new Repository('theirs main pulled; echo 1 >> a; echo 1 >> b')
  const snapshots = snapshotsOf(repo)
  const changedBy = async (script: string): Promise<string[]> => {
    const before = await snapshots.take()
    repo.sh(script)
    return filesChangedBy(await snapshots.effectSince(before), snapshots)
  }
  expect(await changedBy('git pull -q; echo 1 > own')).toEqual(['own'])
  expect(await changedBy('git add a; rm own')).toEqual(['own', 'a'])
})

test("a session's files are not known once a turn or a subagent went unseen", () => {
  const snapshots = snapshotsOf(new Repository())
  const files = new SessionFiles(snapshots, 'one')
  files.add(['a'], 1)
  files.add(['b', 'a'])
  expect([files.after([1]), files.after([1, 2])]).toEqual([['a', 'b'], null])
  expect(new SessionFiles(snapshots, 'other').after([])).toEqual([])
  files.add(null)
  expect(files.after([1])).toBeNull()
})
