import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, describe, expect, test } from 'vitest'
import type { StartedShell } from '../../processes/supervise.ts'
import { spawnShell } from '../start-command.ts'
import { StarterPool } from './pool.ts'
import type { Command } from './starter.ts'

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'crystra-starter-é ')))
afterAll(() => rmSync(cwd, { recursive: true }))

const command = (script: string, env = {}, stdin?: string): Command => ({
  script,
  cwd,
  stdin,
  env: { PATH: process.env.PATH, SHLVL: '1', ...env },
})

async function endOf(shell: StartedShell | undefined): Promise<object> {
  if (!shell?.stdout || !shell.stderr) throw new Error('The command was not started.')
  const [stdout, stderr, exit] = await Promise.all([text(shell.stdout), text(shell.stderr), shell.exited])
  return { stdout, stderr, ...exit }
}

const starters = new StarterPool()

describe.runIf(starters.isUsable)('starters', () => {
  test('give each command what a spawn from Node would', async () => {
    const odd = {
      EMPTY: '',
      LINES_: 'a\nb=c',
      名: '值',
      LARGE: 'x'.repeat(100_000),
      PERL5OPT: '-MNothing',
      LC_ALL: 'none',
    }
    const commands = [
      command('env | sort', odd),
      command('env | sort; pwd; umask; echo "$0 $- $BASH_SUBSHELL 提交"'),
      command('echo out; echo err >&2; cat; exit 3'),
      command('exit 137'),
      command('kill -KILL $$'),
      command('kill -INT $$'),
      command('seq 200000; yes | head -1; echo ${PIPESTATUS[0]}'),
      command('ls /proc/self/fd; grep -E "^Sig(Ign|Blk)" /proc/self/status'),
      command('read -r -a stat < /proc/$$/stat; echo "leads its group: $((stat[4] == $$)), terminal: ${stat[6]}"'),
      command('cat', {}, ''),
      command('wc -c', {}, '值\0'.repeat(500_000)),
      command('echo unread', {}, 'x'.repeat(1_000_000)),
      command('if then'),
      command(''),
    ]
    for (const each of commands) expect(await endOf(await starters.start(each))).toEqual(await endOf(spawnShell(each)))
  })

  test("keep what a command left running out of the next one's output", async () => {
    const first = await starters.start(command('(until [ -e go ]; do sleep 0.01; done; echo late; touch said) &'))
    await first?.exited
    const second = await starters.start(command('touch go; until [ -e said ]; do sleep 0.01; done; echo own'))

    expect(await endOf(second)).toMatchObject({ stdout: 'own\n' })
    expect(await endOf(first)).toMatchObject({ stdout: 'late\n' })
  })

  test('run commands side by side, on pipes that a script can open by name', async () => {
    const numbers = Array.from({ length: 20 }, (_, index) => String(index))
    const script =
      'n=$(cat /dev/stdin); touch "n$n"; until [ -e n0 -a -e n19 ]; do sleep 0.02; done; echo "$n" >/dev/stderr'
    const ends = numbers.map(async (number) => endOf(await starters.start(command(script, {}, number))))

    expect(await Promise.all(ends)).toMatchObject(numbers.map((number) => ({ stderr: `${number}\n`, exitCode: 0 })))
  })

  test('leave to the caller what they cannot start, and go on', async () => {
    expect(await starters.start({ ...command('touch ran'), cwd: join(cwd, 'gone') })).toBeUndefined()
    expect(await starters.start(command('touch ran', { PATH: '/nowhere' }))).toBeUndefined()
    expect(await starters.start(command('touch ran\0A\0b'))).toBeUndefined()

    expect(await endOf(await starters.start(command('echo yes')))).toMatchObject({ stdout: 'yes\n', exitCode: 0 })
    expect(existsSync(join(cwd, 'ran'))).toBe(false)
  })

  test('end a command that outlives its starter, and never call that a success', async () => {
    const pool = new StarterPool()
    const shell = await pool.start(command('until [ -e now ]; do sleep 0.01; done; kill -KILL $PPID; sleep 60'))
    writeFileSync(join(cwd, 'now'), '')

    expect(await endOf(shell)).toMatchObject({ exitCode: null, signal: 'SIGKILL' })
    expect(await pool.start(command(':'))).toBeUndefined()
  })
})

test.each(['/nowhere/perl', '/bin/false', '/bin/echo', '/etc/passwd'])(
  'with %s for Perl, nothing is started',
  async (perl) => {
    expect(await new StarterPool(perl).start(command(':'))).toBeUndefined()
  },
)
