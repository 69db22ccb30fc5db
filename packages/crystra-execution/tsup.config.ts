import { browserBuild, pluginBuild } from '@crystra/host-kit/build'

export default [
  pluginBuild(['src/index.ts', 'src/core.ts'], ['src/bin.ts', 'src/choose-home.ts', 'src/export-trace.ts']),
  browserBuild('@crystra/execution', 'src/fronts/studio/browser/client.ts'),
]
