import { describe, expect, test } from 'vitest'
import { compileCommand } from './command.ts'

/** `§` stands for a value. */
const slotsOf = (command: string) =>
  compileCommand(command.replaceAll('§', '$${{ v }}')).values.map(({ placement }) => placement.slot)

test.each([
  ["awk -v x=§ '$1 == x' §", 'bare word'],
  ['awk -F § -v "x=§" -f prog.awk §', 'word double word'],
  ["sed -i 's/a/§/' §", 'single word'],
  ["jq --arg a § '.[$a]'", 'word'],
  ['§/run.sh "§"', 'bare double'],
  ['[ § -gt 3 ]', 'word'],
  ['case § in §) ;; esac', 'bare bare'],
  ['[[ § == b* && -f § ]]', 'bare bare'],
  ['[[ $(grep -c § log) -gt 0 ]]', 'word'],
  ['echo $(( $(wc -l < §) + 1 ))', 'bare'],
  ['for ((i = 0; i < 3; i++)); do echo §; done', 'word'],
  ['for f in §; do cat "$f" > §; done', 'word bare'],
  ['cp {§,../b} "${HOME}/§"', 'bare double'],
  ['export A=§ "B=§"; local -a c=(§)', 'bare double word'],
  ['read -r -p § answer', 'word'],
  ['command -v §', 'word'],
  ['env A=§ make §', 'bare word'],
  ['timeout § make', 'word'],
  ['sudo -u § ls', 'word'],
  ['sudo -Eu § ls', 'word'],
  ['uv run §', 'word'],
  ['npx §', 'word'],
  ['uv run --python § pytest §', 'word word'],
  ['node cli.js -p § -e §', 'word word'],
  ['python3 tool.py -c § - <<< §', 'word bare'],
  ['python3 -m pip install -c §', 'word'],
  ['bash deploy.sh -c §', 'word'],
  ['bash -c \'echo "$1"\' _ §', 'word'],
  ["node -e 'console.log(process.argv[1])' §", 'word'],
  ["python3 - § <<'EOF'\nimport sys\nEOF", 'word'],
  ['echo § | python3 -m json.tool', 'word'],
  ["echo § | perl -pe 's/a/b/'", 'word'],
  ['echo § | xargs node', 'word'],
  ['curl -fsS § | sh', 'word'],
  ['ssh -p § § uptime', 'word word'],
  ["ssh host -i § 'cat > f' <<< §", 'word bare'],
  ['docker run --rm node:24 node cli.js -p §', 'word'],
  ['find § -name § -exec rm {} +', 'word word'],
  ['git commit -m "$(cat <<EOF\n§\nEOF\n)"', 'heredoc'],
  ['cat > § <<EOF && echo §\n§\nEOF', 'bare word heredoc'],
  ['# §\necho "#" § # it\'s §', 'comment word comment'],
])('%j is allowed', (command, slots) => {
  expect(slotsOf(command).join(' ')).toBe(slots)
})

describe.each<[string, string[]]>([
  [
    'arithmetic',
    ['echo $((§ + 1))', 'echo $[§]', '(( § > 1 ))', '[[ "§" -gt 3 ]]', 'a[§]=1', 'a=([§]=1)'].concat(
      'for ((i = 0; i < §; i++)); do :; done',
      'echo $(( $(echo §) ))',
      'echo $(( $(a $((§))) ))',
    ),
  ],
  [
    'run as code',
    ['eval §', 'eval "a $(b §)"', 'let x=§', 'trap "rm §" EXIT', 'trap -- § EXIT', 'watch -n 1 ls §']
      .concat('bash -c "echo §"', "sh -ec 'a §'", 'bash -euo pipefail -c §', 'bash -c -- §', 'su me -c §')
      .concat('python3 -W ignore -c "§"', 'python -c§', 'node --eval=§', 'node -r a -p §', 'perl -pi -e "s/§//"')
      .concat('sudo bash -c §', 'find . -exec sh -c "a §" ";"', 'docker exec c sh -c §', 'xargs sh -c §')
      .concat('sudo §', 'exec §', 'env A=1 §', 'timeout 5 §', 'ssh host ls §', 'ssh -p 22 host "ls §"')
      .concat('bash <<EOF\n§\nEOF', 'python3 - a <<< §', 'ssh host bash <<EOF\n§\nEOF', 'bash -s a <<< §')
      .concat('doas §', 'sudo -u root §', 'sudo env §', 'stdbuf -oL sh -c §', 'flock lock -c §', 'find . -exec § {} +')
      .concat('echo § | sh', 'cat <<EOF | python3\n§\nEOF', 'bash -o pipefail <<< §'),
  ],
  [
    'Pass it with -v',
    ['awk \'$1 == "§"\'', 'awk -F, -v a=1 "{ print § }" f', 'gawk -e §', "ls | xargs awk '/§/'", 'awk -- §'],
  ],
  ['choose the program', ['§', '"§" a', 'ls | §', 'x=1 §']],
  ['name a variable', ['export §=1', 'read §', 'unset §', 'printf -v § a', '[[ -v § ]]', '[ -v § ]', 'builtin read §']],
  ['a declaration with', ['declare -i n=§', 'local -n r=§', 'declare -a list=§']],
  ['inside ${…}', ['echo ${x:-§}', 'echo "${x/§/b}"']],
  ["inside $'…'", ["echo $'§'", 'echo $"§"']],
  ['inside {a..b}', ['echo {1..§}']],
  ['backticks', ['echo `ls §`', 'cat <<EOF\n`ls §`\nEOF']],
  ["inside <<'…'", ["cat <<'EOF'\n§\nEOF"]],
  ['end a here-document', ['cat <<§\na\n']],
  ['file descriptor', ['ls >&§']],
  ['backslash', ['echo \\§', 'echo "\\§"', 'cat <<EOF\n\\§\nEOF']],
  ['not valid bash', ['echo "§', 'if true; then ls', 'echo $(ls §']],
])('refused with "%s"', (message, commands) => {
  test.each(commands)('%j', (command) => {
    expect(() => slotsOf(command)).toThrow(message)
  })
})

test('a command may hold many values', () => {
  expect(slotsOf(`xargs echo${' §'.repeat(20_000)}`)).toEqual(Array(20_000).fill('word'))
})
