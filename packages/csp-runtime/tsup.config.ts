import { pluginBuild } from '@crystra/host-kit/build'

export default pluginBuild(['src/index.ts', 'src/plugin.ts'], ['src/bin.ts'])
