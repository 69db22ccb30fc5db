import { execFile } from 'node:child_process'
import { lstat, open } from 'node:fs/promises'
import type { Machine } from '@crystra/workflow/commits/new-secrets'
import { LIMITS } from '@crystra/workflow/language/limits'

const READ_BYTES = 256_000

function run([program = '', ...args]: string[], cwd: string, stdin = ''): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { cwd, maxBuffer: 8 * LIMITS.outputBytes }, (error, stdout) => {
      // A list of files that was cut short must not pass for an empty one.
      if (error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') reject(error)
      else resolve(error ? undefined : stdout)
    })
    child.stdin?.on('error', () => {}).end(stdin)
  })
}

async function readStart(path: string): Promise<string | undefined> {
  const info = await lstat(path)
  if (!info.isFile()) return undefined
  const file = await open(path)
  const { buffer, bytesRead } = await file
    .read(Buffer.alloc(Math.min(info.size, READ_BYTES)))
    .finally(() => file.close())
  return buffer.toString('utf8', 0, bytesRead)
}

/** This machine, for the guard on commits. What it reads stays in the process: only the names of files are reported. */
export function machineAt(root: string): Machine {
  return {
    root,
    // Node throws at once for a folder that is a file.
    run: (argv, cwd, stdin) =>
      lstat(`${cwd}/.`).then(
        () => run(argv, cwd, stdin),
        () => undefined,
      ),
    read: (path) => readStart(path).catch(() => undefined),
  }
}
