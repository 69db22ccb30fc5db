import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { strictScript } from './strict.ts'
import { BASH, IS_OLD_BASH } from './testing.ts'

function run(text: string) {
  const { status, stdout, stderr } = spawnSync(BASH, ['-c', strictScript(text)], { encoding: 'utf8', input: 'in\n' })
  return { status, stdout: stdout.trimEnd(), stderr }
}

test.each([
  ['seq 200000 | sort -rn | head -2', '200000\n199999'],
  ['yes | cat | cat 2>&1 | head -1; echo next', 'y\nnext'],
  ['yes 2>&1 | head -1 && echo next', 'y\nnext'],
  ['[[ a == a ]]; (( 1 )); [[ a == b ]] && echo no; ! (( 0 )); [[ a == b ]] || echo or', 'or'],
  ['false && [[ a == b ]]; f() [[ $1 == a ]]; f a; f b || echo no; for ((i = 0; i < 1; i++)); do :; done', 'no'],
  ['[[ ab =~ a(b) ]]; echo ${BASH_REMATCH[1]} $(( 1 + 2 ))', 'b 3'],
  ['if a=$(false; echo b); then echo $a; fi; a=$(false; echo c) || :; echo $a', 'b\nc'],
  ['set +e; a=$(false; echo b); (exit 3); echo $a $(echo $?; :); [[ a == b ]]; echo $?', 'b 3\n1'],
  ['f() { :; }; echo "$(< <(cat))" $( (echo a; echo b) ) $(: # note\n echo c\n)', 'in a b c'],
  ['while read a; do [ $a = x ] && echo no; done < <(echo y); echo on', 'on'],
  ['f() { echo a; } < /dev/zero; { f; f; } < /dev/zero | cat; { cat; } 3< /dev/zero <<EOF\nb\nEOF', 'a\na\nb'],
  ['while read a; do b=$a; done < <(echo y) && echo $b; (( 1 )) < /dev/zero', 'y'],
  ['a=$(yes|head -1); echo "$a $(yes b | head -1)" "`yes c | head -1`"', 'y b c'],
  ['a=`yes | head -1`; echo $a', 'y'],
  ['if yes | grep -q y; then echo found; fi; ! yes | grep -q y || echo found', 'found\nfound'],
  ['while :; do echo 中文😀; done | head -1; yes | head -1', '中文😀\ny'],
  ['f() { yes | head -1; }; f; export -f f; bash -o pipefail -c f', 'y\ny'],
  ['(yes) \\\n  | # why\n  head -1', 'y'],
  ['{ yes | cat; } 2>/dev/null | head -1', 'y'],
  ['A=1 yes 2>/dev/null | head -1', 'y'],
  ['echo y | xargs yes 2>/dev/null | head -1', 'y'],
  ['cat - <(yes) <<EOF | head -2\na | b $(yes | head -1)\nEOF\necho next', 'a | b y\ny\nnext'],
  ['case a in a|b) yes | head -1;; esac', 'y'],
  ['echo "a | b" \'c | d\' e\\|f $((1 | 2)) | cat # g | h', 'a | b c | d e|f 3'],
  ['echo `echo \\`echo a | cat\\` | cat`', 'a'],
  ['cat | cat', 'in'],
])('%s succeeds', (text, stdout) => {
  expect(run(text)).toEqual({ status: 0, stdout, stderr: '' })
})

test.each([
  ['(exit 3) | cat', 3],
  ['yes | (head -1; exit 4)', 4],
  ['(exit 5) | yes | head -1', 5],
  ['{ echo a; false; echo b; } | cat', 1],
  ['f() { false; echo b; }; f | cat', 1],
  ['a=$(false | cat)', 1],
  ['(yes || exit 6) | head -1', 6],
  ["sh -c 'kill -PIPE $$' | cat", 141],
  ["yes | sh -c 'kill -PIPE $$'", 141],
  ['yes | tee /dev/null | head -1', 141],
  ['echo a | xargs false | cat', 123],
  ['yes | | head', 2],
  ['[[ a == b ]]', 1],
  ['true && (( 0 ))', 1],
  ['if true; then [[ a == b ]]; echo went on; fi', 1],
  ['(exit 3)', 3],
  ['a=$(false; echo b)', 1],
  ['a="$(for b in c; do false; echo; done)"', 1],
  ['f() { false; echo b; }; a=$(f)', 1],
  ['a=$(b=$(false; :); :)', 1],
  ['while read a; do :; done < /no/such/file', 1],
  ['{ echo a; } > /no/such/file', 1],
  ['{ false; echo went on; } < /dev/zero', 1],
  ['f() { false && :; } < /dev/zero; f', 1],
])('%s fails', (text, status) => {
  const result = run(`${text}; echo went on`)
  expect(result.status).toBe(status)
  expect(result.stdout).not.toContain('went on')
})

test.skipIf(IS_OLD_BASH)('a writer to |& is excused too', () => {
  expect(run('yes |& head -1 && echo next')).toEqual({ status: 0, stdout: 'y\nnext', stderr: '' })
})
