import { defineConfig } from 'tsup'

export default defineConfig({
  entry: { index: 'src/index.ts', 'code-editor': 'src/code-editor/index.ts' },
  format: 'esm',
  platform: 'browser',
  metafile: true,
  minifyWhitespace: true,
  loader: { '.css': 'text' },
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
