packages:
  - packages/*
  - qualify

# bootstrap.mjs decides when to install.
verifyDepsBeforeRun: false
updateNotifier: false
# DSH looks for a bundle beside itself first, and must find only the tarballs that a test installs.
hoistWorkspacePackages: false

# Unpinned, DSH floats to a newer Cordis and dies at boot.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  koffi: true
  node-pty: true
  '@google/genai': false
  protobufjs: false
  '@swc/core': false
  # These ship their binaries.
  better-sqlite3: false
  esbuild: false
