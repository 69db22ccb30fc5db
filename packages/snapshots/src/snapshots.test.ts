import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { isKept, pruneSnapshots, Snapshots } from './index.ts'
import { INIT, namesOf, workspaceWith } from './testing.ts'

afterEach(() => void vi.unstubAllEnvs())

const FINGERPRINT = `find . -printf '%p %y %m %l\\n' | sort; find . -type f -exec sha1sum {} + | sort`

describe('take', () => {
  it('keeps names, content, links and the exec bit exactly, outside a repository', async () => {
    const { snapshots, sh } = workspaceWith(
      `printf 'a\\r\\n$Id$' > $'caf\\xe9\\n.txt'; echo '* text eol=lf ident' > .gitattributes; ln -s /nowhere link
       touch run; chmod +x run; mkfifo pipe; mkdir .crystra; touch .crystra/x`,
    )
    const entries = await snapshots.list((await snapshots.take()).files)
    expect(entries.map(({ path, version }) => [path.toString('latin1'), version.mode])).toEqual([
      ['.gitattributes', '100644'],
      ['caf\xe9\n.txt', '100644'],
      ['link', '120000'],
      ['run', '100755'],
    ])
    expect(String(await snapshots.read(entries[1]!.version))).toBe('a\r\n$Id$')
    expect(sh('find ../stores -perm /077')).toBe('')
  })

  it('follows every kind of ignore rule, except for tracked files, and sees the rules change', async () => {
    const { snapshots, sh, root } = workspaceWith(
      `${INIT}; mkdir out ../git; touch a.log b.log c.tmp d.bak e out/x; printf '*.log\\nout\\n' > .gitignore
       echo '*.tmp' > .git/info/exclude; echo '*.bak' > ../git/ignore; git add -f a.log`,
    )
    vi.stubEnv('XDG_CONFIG_HOME', root)
    expect(await namesOf(snapshots)).toEqual(['.gitignore', 'a.log', 'e'])
    expect((await snapshots.ignored()).map(String)).toEqual(['b.log', 'c.tmp', 'd.bak', 'out/'])
    sh('rm a.log; echo e >> .git/info/exclude')
    expect(await namesOf(snapshots)).toEqual(['.gitignore'])
    sh('touch a.log')
    expect(await namesOf(snapshots)).toEqual(['.gitignore', 'a.log'])
    sh('git rm -q --cached a.log; echo "*.log" > .gitignore')
    expect(await namesOf(snapshots)).toEqual(['.gitignore', 'out/x'])
  })

  it('follows the rules from above in a workspace that is part of a repository', async () => {
    const { stores, folder } = workspaceWith(
      `${INIT}; mkdir app; touch app/{a,b,c.log,d.log}; printf '/app/b\\n/a\\n*.log\\n' > .gitignore; git add -f app/d.log`,
    )
    expect(await namesOf(new Snapshots(stores, join(folder, 'app')))).toEqual(['a', 'd.log'])
  })

  it('looks inside nested repositories', async () => {
    const { snapshots, sh } = workspaceWith(
      `${INIT}; git init -q empty; git init -q a/b; touch a/b/f; cd a; ${INIT}; touch g; git add g; git commit -qm g`,
    )
    expect(await namesOf(snapshots)).toEqual(['a/b/f', 'a/g'])
    sh('touch empty/new; rm a/b/f')
    expect(await namesOf(snapshots)).toEqual(['a/g', 'empty/new'])
  })

  it('sees quick changes of one size, and a file that becomes a folder or a link', async () => {
    const { snapshots, sh } = workspaceWith('echo 1 > a; mkdir d; touch d/x')
    const first = await snapshots.take()
    sh('echo 2 > a')
    expect(await snapshots.changes(first.files, (await snapshots.take()).files)).toHaveLength(1)
    sh('rm a; mv d a; ln -s a d')
    expect(await namesOf(snapshots)).toEqual(['a/x', 'd'])
  })

  it('leaves the repository untouched, runs nothing that it names, and ignores GIT_ variables', async () => {
    const { snapshots, sh, root } = workspaceWith(
      `${INIT}; echo 1 > a; git add a; git commit -qm a; echo 2 > a; git add a; git update-index --split-index; echo 3 > a
       echo '* filter=x diff=x' > .gitattributes
       for key in filter.x.clean filter.x.smudge diff.x.textconv core.fsmonitor; do git config $key "touch $PWD/../ran"; done`,
    )
    vi.stubEnv('GIT_INDEX_FILE', join(root, 'stray'))
    vi.stubEnv('GIT_DIR', join(root, 'stray'))
    const times = `find .git -printf '%p %T@ %C@\\n'`
    const untouched = sh(times)
    const { after } = await snapshots.effectSince(await snapshots.take())
    const [staged] = await snapshots.list(after.repository!.staged!)
    expect(String(await snapshots.read(staged!.version))).toBe('2\n')
    expect(sh(times)).toBe(untouched)
    expect(sh('ls ..')).toBe('stores\nwork')
  })

  it('gives one answer to many takers at once', async () => {
    const { stores, folder } = workspaceWith(
      `${INIT}; for n in {1..300}; do echo $n > $n; done; git add .; git commit -qm a`,
    )
    const taken = await Promise.all(Array.from({ length: 5 }, () => new Snapshots(stores, folder).take()))
    for (const snapshot of taken) expect(snapshot.files).toBe(taken[0]!.repository!.staged)
  })

  it('refuses a workspace that is too large until its rules change, and only describes a large file', async () => {
    const { snapshots, sh } = workspaceWith('touch {1..5}.o; seq 100 > big', { files: 3, fileBytes: 50 })
    await expect(snapshots.take()).rejects.toThrow(/more than 3 files/)
    sh('echo "*.o" > .gitignore')
    const before = await snapshots.take()
    sh('seq 101 > big')
    const changes = await snapshots.changes(before.files, (await snapshots.take()).files)
    expect(isKept(await snapshots.read(changes[0]!.after!))).toBe(false)
    expect((await snapshots.restore(changes)).left[0]?.reason).toMatch(/too large/)
  })
})

describe('restore', () => {
  it('puts every kind of change back', async () => {
    const { snapshots, sh } = workspaceWith('mkdir d empty; echo 1 | tee a b d/x > c; chmod 600 a; ln -s a l')
    const original = sh(FINGERPRINT)
    const before = await snapshots.take()
    sh('sleep 0.05')
    const since = Date.now() - 20
    sh('echo 2 > a; chmod +x b; rm -r c d l; mkdir -p c/deep; touch c/deep/y empty/z; ln -s .. d')
    const changes = await snapshots.changes(before.files, (await snapshots.take()).files)
    expect((await snapshots.restore(changes, { since })).left).toEqual([])
    expect(sh(FINGERPRINT)).toBe(original)
    expect(await snapshots.restore(changes, { since })).toEqual({ restored: [], left: [] })
  })

  it('leaves a file that has changed since, and writes through no link', async () => {
    const { snapshots, sh } = workspaceWith('mkdir d ../outside; echo 1 | tee a > d/x')
    const before = await snapshots.take()
    sh('echo 2 > a; rm -r d')
    const changes = await snapshots.changes(before.files, (await snapshots.take()).files)
    sh('echo mine > a; ln -s ../outside d')
    expect((await snapshots.restore(changes)).left.map(({ path }) => String(path))).toEqual(['a', 'd/x'])
    expect(sh('cat a; ls ../outside')).toBe('mine')
  })
})

describe('keep and prune', () => {
  it('removes old effects with their content, and spares newer ones and pins', async () => {
    const { snapshots, sh, stores, folder } = workspaceWith(`${INIT}; git commit -qm a --allow-empty`)
    const record = async (name: string) => {
      sh(`echo ${name} > a`)
      const effect = await snapshots.effectSince(await snapshots.take())
      await snapshots.keep(name, effect)
      return effect
    }
    const [old, pinned] = [await record('old'), await record('pinned')]
    snapshots.pin('run', pinned.before)
    const recent = await record('recent')
    sh('sleep 0.05')
    const before = Date.now() - 20
    await snapshots.keep('recent', recent)
    expect(await pruneSnapshots(stores, { before, dryRun: true })).toBe(2)
    expect(await snapshots.find('old')).toEqual(old)
    expect(await pruneSnapshots(stores, { before, workspace: folder })).toBe(2)
    await expect(snapshots.list(old.before.files)).rejects.toThrow()
    expect(await namesOf(snapshots, pinned.before)).toEqual(['a'])
    expect(await snapshots.find('recent')).toEqual(recent)

    snapshots.unpin('run')
    await pruneSnapshots(stores, { before: Date.now() + 1000 })
    expect(sh('ls ../stores')).toBe('')
    expect(await snapshots.take()).toEqual(recent.after)
  })

  it('drops the oldest effects of a store that grows too large', async () => {
    const { snapshots, sh, stores } = workspaceWith('', { storeBytes: 250_000 })
    for (const name of 'abcdef') {
      sh('head -c 100000 /dev/urandom > noise')
      await snapshots.keep(name, await snapshots.effectSince(await snapshots.take()))
    }
    expect(await snapshots.find('a')).toBeUndefined()
    expect(await snapshots.find('f')).toBeDefined()
    expect(Number(sh(`cat $(find ${stores}/*/objects -type f) | wc -c`))).toBeLessThan(350_000)
  })

  it('leaves no store behind when only asked', async () => {
    const { snapshots, stores } = workspaceWith('')
    expect(await snapshots.find('none')).toBeUndefined()
    expect(existsSync(stores)).toBe(false)
  })
})
