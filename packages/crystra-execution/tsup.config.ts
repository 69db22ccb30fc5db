import { defineConfig } from 'tsup'

export default defineConfig({
  entry: ['src/index.ts', 'src/core.ts', 'src/bin.ts'],
  format: 'esm',
  target: 'node22',
  clean: true,
  metafile: true,
  // Less to read at each start. Names stay, for stack traces.
  minifyWhitespace: true,
  removeNodeProtocol: false,
  dts: { entry: ['src/index.ts', 'src/core.ts'], compilerOptions: { ignoreDeprecations: '6.0' } },
  external: [/^@deepseek-ai\//],
  // The inlined CommonJS libraries require Node's built-ins.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';const require=__createRequire(import.meta.url);",
  },
})
