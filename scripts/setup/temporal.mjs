import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { onPath, toolchainDir } from './paths.mjs'

export const NO_TEMPORAL =
  "There is no temporal on PATH. Install Temporal's CLI, or run .ci/run, which gets it with micromamba."

export const findTemporal = () =>
  onPath('temporal') ?? [join(toolchainDir, 'temporal/env/bin/temporal')].find(existsSync)
