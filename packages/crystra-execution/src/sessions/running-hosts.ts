// DSH takes no lock on a session, and may hold any session of its home. So the only safe time to rewrite a log is while
// no DSH runs in that home.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** Node running DSH's program, by its link or by its file. */
const DSH_COMMAND = /(?:^|[\s/])dsh(?:\s|$)|\/@deepseek-ai\/dsh\/|\/apps\/cli\/(?:lib|src)\/bin\./

function homeOfProcess(pid: string): string {
  const variables = readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0')
  const valueOf = (name: string): string =>
    variables.find((variable) => variable.startsWith(`${name}=`))?.slice(name.length + 1) ?? ''
  const chosen = valueOf('DSH_HOME').trim() ? valueOf('DSH_HOME') : '~/.dsh'
  return resolve(readlinkSync(`/proc/${pid}/cwd`), chosen.replace(/^~(?=$|\/)/, valueOf('HOME') || homedir()))
}

function runsIn(pid: string, home: string): boolean {
  try {
    const [program = '', ...words] = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')
    const isDsh =
      DSH_COMMAND.test(program) ||
      (/node[^/]*$/.test(program) && words.some((word) => word.includes('/') && DSH_COMMAND.test(word)))
    return isDsh && realpathSync(homeOfProcess(pid)) === home
  } catch {
    // It has ended, or it is another user's.
    return false
  }
}

/** The ids of the DSH processes that use the home. Where there is no /proc to tell homes apart, every DSH counts. */
export function hostsRunningIn(home: string): string[] {
  if (existsSync('/proc/self/environ')) {
    const real = realpathSync(home)
    return readdirSync('/proc').filter((name) => /^\d+$/.test(name) && runsIn(name, real))
  }
  return execFileSync('ps', ['-x', '-ww', '-o', 'pid=,command='], { encoding: 'utf8' })
    .split('\n')
    .flatMap((line) => (DSH_COMMAND.test(line) ? (/\d+/.exec(line)?.[0] ?? []) : []))
}
