import { cp } from 'node:fs/promises'
import { browserBuild, pluginBuild } from '@crystra/host-kit/build'

export default [
  {
    ...pluginBuild(['src/index.ts', 'src/core.ts'], ['src/bin.ts', 'src/choose-home.ts', 'src/export-trace.ts']),
    // The ready-made workflows are read from beside the code.
    onSuccess: () => cp('../crystallizer/src/ready/workflows', 'dist/workflows', { recursive: true }),
  },
  browserBuild('@crystra/execution', 'src/fronts/studio/browser/client.ts'),
]
