import { expect, test } from 'vitest'
import { Repository } from './testing.ts'

const SCRIPTS = `echo '{"scripts": {"test": "x", "lint": "x", "format:check": "x --write", "deploy": "x"}}' > package.json`

test.concurrent.each([
  [SCRIPTS, ['npm run lint', 'npm run test']],
  [`${SCRIPTS}; touch pnpm-lock.yaml go.mod`, ['pnpm run lint', 'pnpm run test', 'go vet ./...', 'go test ./...']],
  [`echo '{"packageManager": "yarn@4", "scripts": {"check": "x"}}' > package.json`, ['yarn run check']],
  ["printf 'lint := 1\\ntest: all\\n\\tx\\n' > Makefile; touch Cargo.toml", ['make test']],
  ["printf 'check *args:\\n  x\\n' > justfile", ['just check']],
  ['touch Cargo.toml', ['cargo test']],
  [
    "printf '[tool.ruff]\\n[tool.pytest]\\n' > pyproject.toml; touch uv.lock",
    ['uv run ruff check --no-fix', 'uv run pytest'],
  ],
])('after %s it runs %j', async (script, commands) => {
  const repo = new Repository(script)
  for (const name of ['npm', 'pnpm', 'yarn', 'go', 'make', 'just', 'cargo', 'uv']) repo.program(name, 'true')
  expect(await repo.reply('check')).toBe(
    ['All checks passed.', ...commands.map((each) => `Passed: ${each}`)].join('\n'),
  )
})

test.concurrent('a check that fails is the answer, and the others still run', async () => {
  const repo = new Repository(SCRIPTS)
  repo.program('npm', '[ "$2" = test ] || { echo "FAILED a.js:3 is unused" >&2; exit 1; }')
  expect(await repo.reply('check')).toBe(
    '1 of the checks failed.\nFAILED: npm run lint\n    FAILED a.js:3 is unused\nPassed: npm run test',
  )
})

test.concurrent('with no checks it hands back', async () => {
  const repo = new Repository(`echo '{"scripts": {"test": "echo Error: no test specified && exit 1"}}' > package.json`)
  expect(await repo.reason('check')).toContain('No checks were found')
})
