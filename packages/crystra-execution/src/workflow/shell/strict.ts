const STRICT = 'set -eo pipefail; '
/** Without it, `$(a; b)` goes on after `a` fails. Bash has it from 4.4. */
const STRICT_INSIDE = 'shopt -s inherit_errexit 2>/dev/null || :; '

/** The script that bash runs for a `run` step's command. It ends at the first command that fails. */
export function strictScript(text: string): string {
  return `${STRICT}${text.includes('$(') ? STRICT_INSIDE : ''}${text}`
}
