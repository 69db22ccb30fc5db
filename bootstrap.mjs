// Sets the checkout up, then runs one task. Plain JavaScript, because it has to start on Node 20.
import { CommandFailed } from './scripts/setup/run.mjs'
import { ensureToolchain } from './scripts/setup/toolchain.mjs'
import { ensureInstalled } from './scripts/setup/workspace.mjs'
import { tasks } from './scripts/tasks.mjs'

const [name = '', ...args] = process.argv.slice(2)
const task = Object.hasOwn(tasks, name) ? tasks[name] : undefined
if (!task) {
  console.error(`Usage: node bootstrap.mjs ${Object.keys(tasks).join('|')} [arguments]`)
  process.exit(2)
}

try {
  await ensureToolchain()
  await ensureInstalled()
  await task(args)
} catch (error) {
  if (!(error instanceof CommandFailed)) throw error
  error.exitLikewise()
}
