#!/usr/bin/env node
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
// Checked before anything is loaded: on an older Node, better-sqlite3 crashes the process with no message.
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(`Crystra needs Node 22.19 or newer, as DSH does. This is Node ${process.versions.node}.`)
  process.exit(2)
}

// A reader such as `head` that has seen enough is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
}

const { useCompileCache } = await import('@crystra/host-kit/compile-cache')
useCompileCache()

const { main } = await import('./fronts/cli/terminal.ts')
process.exitCode = await main(process.argv.slice(2))
