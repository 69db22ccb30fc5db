name: check
description: Runs the project's own checks, and reports what failed.
match:
  [run the checks, run checks, run all checks, run all the checks, run the project's checks, run the project checks,
   run lint and tests, run the linter and the tests, run tests and lint, lint and test,
   运行检查, 跑检查, 跑一遍检查, 执行检查, 运行所有检查, 跑 lint 和测试]
fallback: agent
steps:
  - { id: package, file: package.json }
  - id: manifest
    set: '${{ steps.package.exists ? fromJson(steps.package.text) : {} }}'
  - id: scripts # Those that rewrite files or never end are no checks.
    set: >-
      ${{ ["check", "lint", "typecheck", "type-check", "format:check", "test"].filter(name,
      !steps.manifest.?scripts[?name].orValue("no test specified").matches(r"no test specified|--(fix|write|watch(All)?)( |$)")) }}
  - id: checks
    effect: idempotent
    timeout: 30m
    env: { CI: 1, NO_COLOR: 1, MANAGER: '${{ steps.manifest.?packageManager.orValue("") }}' }
    run: |
      check() {
        if printed=$("$@" 2>&1 </dev/null); then echo "Passed: $*"
        else echo "FAILED: $*"; printf '%s\n' "$printed" | tail -n 40 | cut -c 1-300 | sed 's/^/    /'
        fi
      }
      above() { (until [ -e "$1" ]; do if [ -e .git ] || [ "$PWD" = / ]; then exit 1; fi; cd ..; done); }
      for script in ${{ steps.scripts }}; do
        if [[ $MANAGER == pnpm@* ]] || above pnpm-lock.yaml; then check pnpm run "$script"
        elif [[ $MANAGER == yarn@* ]] || above yarn.lock; then check yarn run "$script"
        elif [[ $MANAGER == bun@* ]] || above bun.lock || above bun.lockb; then check bun run "$script"
        else check npm run "$script"
        fi
      done
      has_targets=
      for target in check lint typecheck test; do
        if grep -qsE "^@?$target( [^:]*)?:([^=]|$)" justfile Justfile .justfile; then check just $target; has_targets=1
        elif grep -qsE "^$target *:([^=]|$)" GNUmakefile Makefile makefile; then check make $target; has_targets=1
        fi
      done
      # A project that names its own checks is not given its language's usual ones too.
      [ -z "$has_targets" ] || exit 0
      if [ -e Cargo.toml ]; then check cargo test; fi
      if [ -e go.mod ]; then check go vet ./...; check go test ./...; fi
      python_tool() {
        if [ -e uv.lock ]; then check uv run "$@"; elif [ -e poetry.lock ]; then check poetry run "$@"; else check "$@"; fi
      }
      if [ -d .venv/bin ]; then PATH=$PWD/.venv/bin:$PATH; fi
      if [ -e ruff.toml ] || grep -qs '^\[tool\.ruff' pyproject.toml; then python_tool ruff check --no-fix; fi
      if [ -e mypy.ini ] || grep -qs '^\[tool\.mypy' pyproject.toml; then python_tool mypy .; fi
      if [ -e pytest.ini ] || grep -qs pytest pyproject.toml setup.cfg tox.ini requirements*.txt; then python_tool pytest; fi
  - require: steps.checks.stdout != ""
    message: No checks were found in package.json, a justfile, a Makefile, Cargo.toml, go.mod or pyproject.toml.
  - id: failed
    set: ${{ size(lines(steps.checks.stdout).filter(line, line.startsWith("FAILED"))) }}
reply: |-
  ${{ steps.failed == 0 ? "All checks passed." : string(int(steps.failed)) + " of the checks failed." }}
  ${{ steps.checks.stdout }}
