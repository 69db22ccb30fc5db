// Each script only hands the command line to `crystra __complete`, and never evaluates what comes back.
import { UsageError } from '@crystra/host-kit/errors'
import type { Verb } from '../verb.ts'

/** Bash 3.2 cannot choose for each word whether a space follows, so the words come with their own. */
const BASH = `_crystra() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY[\${#COMPREPLY[@]}]=$word
  done <<< "$(command crystra __complete bash "\${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)"
  [ -n "\${COMPREPLY[0]}" ] || COMPREPLY=()
}
complete -o nospace -o default -F _crystra crystra`

/** It works both when it is sourced, and as the file `_crystra` on the `fpath`. */
const ZSH = `#compdef crystra
_crystra() {
  local line word ret=1
  local -a keys values
  for line in \${(f)"$(command crystra __complete zsh "\${(@Q)words[2,CURRENT-1]}" "\${(Q)PREFIX}" 2>/dev/null)"}; do
    word=\${\${\${line%%$'\\t'*}//\\\\/\\\\\\\\}//:/\\\\:}
    [[ -z \${line#*$'\\t'} ]] || word+=:\${line#*$'\\t'}
    if [[ \${line%%$'\\t'*} == *= ]]; then keys+=("$word"); else values+=("$word"); fi
  done
  (( $#keys + $#values )) || { _files; return }
  _describe -V crystra values && ret=0
  _describe -V input keys -S '' && ret=0
  return ret
}
if [[ $funcstack[1] == _crystra ]]; then _crystra "$@"; else compdef _crystra crystra; fi`

const FISH = `function __crystra_complete
  set -l typed (commandline --current-token --cut-at-cursor)
  set -l word (string unescape -- "$typed")
  set -l before (commandline --current-process --cut-at-cursor --tokenize)
  set -e before[1]
  set -l found (command crystra __complete fish $before "$word" 2>/dev/null)
  if set -q found[1]
    printf '%s\\n' $found
  else
    __fish_complete_path "$typed"
  end
end
complete --command crystra --no-files --keep-order --arguments '(__crystra_complete)'`

const SCRIPTS = new Map([
  ['bash', BASH],
  ['zsh', ZSH],
  ['fish', FISH],
])

export const completion: Verb = {
  usage: 'completion <bash|zsh|fish>',
  summary: 'Print the script that makes a shell complete verbs, flags, workflows, inputs, runs and steps',
  examples: [
    'completion bash > ~/.crystra-completion.bash   # then source that in ~/.bashrc',
    'completion zsh > ~/.crystra-completion.zsh     # then source that in ~/.zshrc, after compinit',
    'completion fish > ~/.config/fish/completions/crystra.fish',
  ],
  run(_, shell) {
    const script = SCRIPTS.get(shell)
    if (!script) throw new UsageError(`There is no completion for "${shell}". Choose bash, zsh or fish.`)
    return { data: { shell, script }, text: script }
  },
}
