import { cp } from 'node:fs/promises'
import { browserBuild, laterBuild, pluginBuild } from '@crystra/host-kit/build'
import { buildCommand, buildLauncher } from '@crystra/host-kit/command/build'

export default [
  {
    ...pluginBuild(['src/index.ts', 'src/core.ts'], ['src/choose-home.ts', 'src/export-trace.ts']),
    async onSuccess() {
      // The ready-made workflows are read from beside the code.
      await cp('../crystallizer/src/ready/workflows', 'dist/workflows', { recursive: true })
      await buildCommand('src/fronts/cli/terminal.ts', 'dist/command')
      await buildLauncher('src/bin.ts', 'dist/bin.js')
    },
  },
  // These two write to one folder at once, so neither may clean it.
  { ...browserBuild('@crystra/execution', 'src/fronts/studio/browser/client.ts'), clean: false },
  laterBuild('editor', 'src/fronts/studio/browser/editor-entry.ts'),
]
