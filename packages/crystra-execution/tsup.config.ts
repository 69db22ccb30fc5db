import { pluginBuild } from '@crystra/host-kit/build'

export default pluginBuild(['src/index.ts', 'src/core.ts'], ['src/bin.ts'])
