// The guard on commits, against real repositories.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { newSecretsOf } from '@crystra/workflow/commits/new-secrets'
import { afterAll, expect, test } from 'vitest'
import { machineAt } from './machine.ts'

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'crystra-commits-')))
afterAll(() => rmSync(parent, { recursive: true }))

const TOKEN = ['ghp', 'x7Kq2mVb9RtL4wZc8NpY1sHd6JfG3aUe5oXi'].join('_')
const REPOSITORY = `git init -q; git config user.name a; git config user.email a@b.c; mkdir src; echo 1 > src/a; echo 1 > old.pem
  git add .; git commit -qm a; git update-ref refs/remotes/origin/main HEAD; echo 2 >> src/a; echo 2 >> old.pem`

function secretsOf(setup: string, command: string): Promise<string[]> {
  const cwd = mkdtempSync(join(parent, 'case-'))
  execFileSync('bash', ['-ec', `${REPOSITORY}\n${setup}`], { cwd, stdio: 'pipe' })
  return newSecretsOf(command, '.', machineAt(cwd))
}

test.each([
  ['echo A=1 > .env', 'git add -A && git commit -m x && git push', '.env'],
  ['touch src/.env.local', 'git add .', 'src/.env.local'],
  ['touch src/id_rsa', 'timeout 9 git -C src stage --all', 'src/id_rsa'],
  ['touch credentials.json', 'git add $(git ls-files -o)', 'credentials.json'],
  ['touch a.pem', 'git ls-files -o | xargs git add', 'a.pem'],
  ['touch .env; git add .env', 'git commit -m x', '.env'],
  ['touch .env; git add -N .env', 'git commit -am x', '.env'],
  ['touch .env; echo .env > .gitignore', 'git add -f .', '.env'],
  [`echo 'token = "${TOKEN}"' > notes.py`, 'git add *.py', 'notes.py'],
  [`echo ${TOKEN} > notes; git add notes; echo > notes`, 'git commit -m x', 'notes'],
  [`echo GITHUB_TOKEN=${TOKEN} > .env.example`, 'git add -A', '.env.example'],
  [`echo 'const token = "${TOKEN}"' > src/api.test.ts`, 'git add -A', 'src/api.test.ts'],
  [`echo 'PASSWORD = "k8Jw2mQz7LpX4vRt"' > test_db.py`, 'git add -A', 'test_db.py'],
  [`echo 'PASSWORD = "Summer2024!"' > latest.py`, 'git add -A', 'latest.py'],
  ['touch .env; git add .env; git commit -qm b', 'git push origin HEAD:main', '.env'],
  [`echo ${TOKEN} >> src/a`, 'git add .', 'src/a'],
  [`echo ${TOKEN} >> src/a`, 'git add -u', 'src/a'],
  [`echo ${TOKEN} >> src/a`, 'git commit -qam x', 'src/a'],
  [`echo ${TOKEN} >> src/a`, 'git commit -m x src/a', 'src/a'],
  [`echo ${TOKEN} >> src/a; git add src; echo 1 > src/a`, 'git commit -m x', 'src/a'],
  [`seq 99999 > '说 明'; git add .; git commit -qm b; printf '${TOKEN}\\r\\n' >> '说 明'`, 'git add .', '说 明'],
  [`echo ${TOKEN} >> src/a; git commit -qam b; echo 1 > src/a; git commit -qam c`, 'git push', 'src/a'],
  ['', 'cp src/a .env && git add -A', '.env'],
  ['rm -rf .git old.pem; echo A=1 > .env', 'git init && git add -A', '.env'],
  ['git init -q inner; touch inner/.env', 'for d in */; do (cd "$d" && git add -A); done', 'inner/.env'],
  ["touch .env; git config alias.save '!git add -A && git commit -m'", 'git save x', '.env'],
  ["touch .env; printf '#!/bin/sh\\ngit add -A' > ship", './ship', '.env'],
  [`touch .env; echo '{"scripts": {"save": "git add ."}}' > package.json`, 'npm run save', '.env'],
])('after %s, %s takes %s', async (setup, command, path) => {
  expect(await secretsOf(setup, command)).toEqual([path])
})

test.each([
  [
    'echo DB_PASSWORD=postgres > .env.example; touch id_rsa.pub secrets.ts credentials.md',
    'git add -A; git commit -m x; git push',
  ],
  [`cp ${fileURLToPath(new URL('../../../../../pnpm-lock.yaml', import.meta.url))} .`, 'git add -A'],
  [String.raw`echo 'require: diff.matches(r"(password|secret)\W?\s*[:=]\s*\S{8,}")' > check.yaml`, 'git add -A'],
  [`echo 'login({ password: "hunter22" })' > src/login.test.ts`, 'git add -A'],
  [`mkdir tests; echo 'password = "SuperSecretPassword123"' > tests/users.py`, 'git add -A'],
  [`echo 'POSTGRES_PASSWORD: postgres' > compose.yaml`, 'git add -A'],
  ['touch .env; echo .env > .gitignore', 'cp src/a .env; git add -A'],
  ['touch .env', 'git add src; git add -u; git commit -am ".env"; git status; cd src; git add .'],
  ['touch .env', "git add -A -- . ':!.env'"],
  ['touch .env; git add .env', 'git commit -m x src/a'],
  ['git checkout -q old.pem; git mv old.pem new.pem', 'git commit -m x'],
  [`echo ${TOKEN} > a.md; git add a.md; git commit -qm b; mv a.md b.md`, 'git add -A'],
  [`echo ${TOKEN} >> src/a`, 'git add old.pem; git commit -m x; git push'],
  [`echo ${TOKEN} >> src/a; git commit -qam b; echo 3 >> src/a; echo ${TOKEN} >> old.pem`, 'git commit -am x'],
  ['touch .env', 'git -C src/a add -A; git -C missing add -A'],
])('after %s, %s takes no new secret', async (setup, command) => {
  expect(await secretsOf(setup, command)).toEqual([])
})

test("it starts no program that the repository's settings name", async () => {
  const settings = 'filter.x.clean filter.x.process diff.x.textconv diff.external core.fsmonitor'
  const setup = `echo ${TOKEN} > b; git add b; echo '* filter=x diff=x' > .gitattributes
    for key in ${settings}; do git config $key 'touch ${parent}/ran'; done`
  expect(await secretsOf(setup, 'git add -A; git commit; git push')).toEqual(['b'])
  expect(await machineAt(parent).read(`${parent}/ran`)).toBeUndefined()
})
