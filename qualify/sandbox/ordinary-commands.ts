// Ordinary development commands. Each runs in a new workspace with these files, and uses only loopback and local files.

export interface Ordinary {
  name: string
  /** The programs that it needs, besides bash and coreutils. `root` stands for being root. */
  needs: string[]
  command: string
  /** What it prints when it works. */
  prints: string
  /** The user runs this first, outside DSH. */
  setup?: string
  /** The folder that is opened as the workspace. */
  folder?: string
  /** How the kit differs from stock DSH: it works only with the kit, or a rule stops it and says this. */
  differs?: 'only with the kit' | RegExp
}

export const FILES = {
  'package.json': '{"name":"app","version":"1.0.0","scripts":{"build":"echo built"}}',
  'dep/package/package.json': '{"name":"dep","version":"1.0.0","bin":{"dep":"index.js"}}',
  'dep/package/index.js': '#!/usr/bin/env node\nconsole.log("from dep")',
  'a.test.mjs': 'import test from "node:test"\ntest("adds", () => {})',
  'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n  def test_a(self): pass',
  'wheel/dep.py': 'print("from wheel")',
  'wheel/dep-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: dep\nVersion: 1\n',
  'wheel/dep-1.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  'wheel/dep-1.dist-info/RECORD': '',
  'Cargo.toml': '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n',
  'src/main.rs': 'fn main() { println!("from rust"); }',
  'go/go.mod': 'module app\n',
  'go/main.go': 'package main\nfunc main() { println("from go") }',
  'main.c': '#include <stdio.h>\nint main() { puts("from c"); }',
  Makefile: 'all: a b\n\t@echo made\na b:\n\t@touch $@\n',
  'sub/a.txt': 'one\n',
}

const REPOSITORY = 'git init -qb main && git add -A && git commit -qm First'
const REMOTE = `${REPOSITORY} && git clone -q --bare . sub/remote.git && git remote add origin "$PWD/sub/remote.git" && echo remote.git > .git/info/exclude`
const WORKTREE = `${REMOTE} && git worktree add -q linked`
const TARBALL = 'tar -czf x.tgz -C dep package'
const WHEEL = 'cd wheel && python3 -m zipfile -c ../dep-1-py3-none-any.whl *'
const FOREIGN = 'tar -czf x.tgz --owner=1234 --group=1234 sub'
const COMMIT = 'echo two >> a.txt && git add -A && git commit -qm Second && git log -1 --format=%s'
const HISTORY =
  'git fetch -q origin && git switch -qc topic && echo x > x && git add x && git stash -q && git stash pop -q && git commit -qm X && git rebase -qf origin/main && git branch b && git branch -qd b && git log -1 --format=%s'
const GAIN = { differs: 'only with the kit' } as const

const row = (name: string, needs: string, command: string, prints: string, more: Partial<Ordinary> = {}): Ordinary => ({
  name,
  needs: needs.split(' ').filter(Boolean),
  command,
  prints,
  ...more,
})

export const ORDINARY: Ordinary[] = [
  row('node --test', 'node', 'node --test a.test.mjs', 'pass 1'),
  row('npm run', 'npm', 'npm run -s build', 'built'),
  row('npm install', 'npm', 'npm install --offline ./x.tgz && node_modules/.bin/dep', 'from dep', {
    setup: TARBALL,
    ...GAIN,
  }),
  row('npm pack', 'npm', 'npm pack -s ./dep/package', 'dep-1.0.0.tgz', GAIN),
  row(
    'pnpm add',
    'pnpm',
    'pnpm add --offline ./x.tgz && grep -c "$HOME" node_modules/.modules.yaml && node_modules/.bin/dep',
    'from dep',
    { setup: TARBALL, ...GAIN },
  ),
  row('yarn add', 'yarn', 'yarn add --offline file:x.tgz && node_modules/.bin/dep', 'from dep', { setup: TARBALL }),
  row(
    'a Node server',
    'node',
    `node -e "s = http.createServer((_, r) => r.end('up')).listen(0, '127.0.0.1', async () => { console.log(await (await fetch('http://127.0.0.1:' + s.address().port)).text()); process.exit() })"`,
    'up',
  ),
  row(
    'a Unix socket',
    'node',
    `node -e "net.createServer((c) => c.end('up')).listen('s', () => net.connect('s').on('data', (d) => { console.log('' + d); process.exit() }))"`,
    'up',
  ),
  row('unittest', 'python3', 'python3 -m unittest -q test_a', 'OK'),
  row(
    'multiprocessing',
    'python3',
    'python3 -c "import multiprocessing as m; print(m.Pool(2).map(abs, [-1, -2]))"',
    '[1, 2]',
    GAIN,
  ),
  row(
    'shared memory',
    'python3',
    'python3 -c "from multiprocessing.shared_memory import SharedMemory as S; s = S(create=True, size=77); print(s.size); s.unlink()"',
    '77',
    GAIN,
  ),
  row('venv', 'python3', 'python3 -m venv --without-pip v && v/bin/python -c "print(6 * 7)"', '42'),
  row(
    'pip install',
    'python3 pip',
    // A version manager's shim would go on to write its own folder, which stock DSH denies too.
    '$(python3 -c "import sys; print(sys.executable)") -m pip install -q --disable-pip-version-check --no-index -t lib *.whl && python3 lib/dep.py',
    'from wheel',
    { setup: WHEEL },
  ),
  row(
    'uv pip install',
    'python3 uv',
    'uv pip install -q --offline --target lib *.whl && python3 lib/dep.py',
    'from wheel',
    { setup: WHEEL, ...GAIN },
  ),
  row(
    'a Python server',
    'python3 curl',
    'python3 -u -m http.server -b 127.0.0.1 0 > log 2>&1 & until port=$(grep -oP "port \\K\\d+" log); do sleep .1; done; curl -s 127.0.0.1:$port/sub/a.txt; kill $!',
    'one',
  ),
  row('SQLite in WAL mode', 'sqlite3', 'sqlite3 a.db "pragma journal_mode=wal; create table t(a); select 42"', '42'),
  row('cargo run', 'cargo cc', 'cargo run -q --offline', 'from rust'),
  row('a crate from git', 'cargo git', 'cargo fetch -q && grep -c git+file Cargo.lock', '1', {
    setup: `cargo init -q --lib --vcs none --name lib "$PWD/sub" && (cd sub && ${REPOSITORY}) && echo "lib = { git = 'file://$PWD/sub' }" >> Cargo.toml`,
    ...GAIN,
  }),
  row('go list', 'go', 'cd go && go list -f "is {{.Name}}"', 'is main', GAIN),
  row('cc', 'cc', 'cc main.c && ./a.out', 'from c'),
  row('make -j', 'make', 'make -j2', 'made'),
  row(
    'a tool with a cache',
    '',
    'mkdir -p ~/.cache/tool && echo new > ~/.cache/tool/a && cat ~/.cache/tool/a',
    'new',
    GAIN,
  ),
  row('a browser in the cache', '', 'cat ~/.cache/browser', 'real'),
  row('temporary files', '', 'f=$(mktemp) && echo kept > $f && cat <(cat $f) && rm $f', 'kept'),
  row('git init and commit', 'git', `${REPOSITORY} && ${COMMIT}`, 'Second'),
  row('git history', 'git', HISTORY, 'X', { setup: REMOTE }),
  row(
    'git clone and push -u',
    'git',
    `git clone -q sub/remote.git c && cd c && ${COMMIT} && git push -qu origin HEAD:b`,
    'Second',
    { setup: REMOTE },
  ),
  row('git commit in a subfolder', 'git', COMMIT, 'Second', { setup: REPOSITORY, folder: 'sub', ...GAIN }),
  row('git history in a subfolder', 'git', HISTORY, 'X', { setup: REMOTE, folder: 'sub', ...GAIN }),
  row('git gc in a subfolder', 'git', 'echo "said [$(git gc -q 2>&1)]"', 'said []', {
    setup: REPOSITORY,
    folder: 'sub',
    ...GAIN,
  }),
  row('git commit in a worktree', 'git', COMMIT, 'Second', { setup: WORKTREE, folder: 'linked', ...GAIN }),
  row('git history in a worktree', 'git', HISTORY, 'X', { setup: WORKTREE, folder: 'linked', ...GAIN }),
  row('git commit beside a bare repository', 'git', COMMIT, 'Second', {
    setup: `${REMOTE} && git -C sub/remote.git worktree add -q ../../linked`,
    folder: 'linked',
    ...GAIN,
  }),
  row('git commit in a submodule', 'git', COMMIT, 'Second', {
    setup: `${REMOTE} && git -c protocol.file.allow=always submodule -q add "$PWD/sub/remote.git" module`,
    folder: 'module',
    ...GAIN,
  }),
  row('tar of another user', 'tar', 'mkdir out && tar -xzf x.tgz -C out && cat out/sub/a.txt', 'one', {
    setup: FOREIGN,
  }),
  row(
    "Python's tarfile",
    'python3 root',
    `python3 -Wignore -c "import tarfile as t; t.TarFile.extraction_filter = None if not hasattr(t, 'tar_filter') else staticmethod(t.tar_filter); t.open('x.tgz').extractall('out')" && stat -c %u out/sub`,
    '1234',
    { setup: FOREIGN },
  ),
  row('chown and cp -a', 'root', 'chown -R 1234:99 sub && cp -a sub copy && stat -c %u:%g copy/a.txt', '1234:99'),
  row('rsync -a', 'rsync root', 'rsync -a sub/ copy && stat -c %u copy/a.txt', '1234', { setup: 'chown -R 1234 sub' }),
  row("another user's workspace", 'root', 'echo two >> sub/a.txt && touch new && cat sub/a.txt', 'two', {
    setup: 'chown -R 1234:1234 . && chmod 400 sub/a.txt',
  }),
  row('a server outside', 'curl', 'curl -fsS "$OUTSIDE"', 'outside says hello', { differs: /\[sandbox: .*--allow/ }),
  row("DSH's credentials", '', 'cat "$DSH_HOME/.env"', 'PLAIN=1', { differs: /protection of DSH's records/ }),
]
