import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The same folder that DSH chooses. */
export function dshHome(): string {
  const chosen = process.env.DSH_HOME
  return chosen?.trim() ? resolve(chosen.replace(/^~(?=$|[/\\])/, homedir())) : join(homedir(), '.dsh')
}
