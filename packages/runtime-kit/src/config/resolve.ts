import { type Problem, problemsIn, withDefaults } from '@crystra/host-kit/config'
import type { Static } from 'typebox'
import { CONFIG_SCHEMA, type Layer, LAYERS, type PRESET_NAMES } from './schema.ts'

export type Given = Static<typeof CONFIG_SCHEMA>

export interface Config extends Given {
  loop: Given['loop'] & { disabledLayers: Layer[] }
  /** The user gave `context.maxReturnBytes`, so it holds for files and skills too. */
  isBudgetSet: boolean
  /** Keys that were refused, and have their defaults instead. */
  problems: Problem[]
}

interface Preset {
  disabledLayers: Layer[]
  /** The script tool is in every request. */
  favoursScripts: boolean
}

const CODE: Preset = { disabledLayers: ['plan', 'goal', 'subagent'], favoursScripts: true }

export const PRESETS: Record<(typeof PRESET_NAMES)[number], Preset> = {
  'minimal-no-orchestration': { disabledLayers: [...LAYERS], favoursScripts: false },
  'code-ptc-friendly': CODE,
  code: CODE,
  'no-subagents': { disabledLayers: ['subagent'], favoursScripts: false },
  'full-orchestration': { disabledLayers: [], favoursScripts: false },
}

const CUSTOM_LOOP: Problem = {
  path: 'loop.enableCustomLoop',
  message: "is refused: DSH's own loop does approvals, logging and recovery, so it is never replaced",
}

export function resolveConfig(given: unknown, inFile: Problem[] = []): Config {
  const config = withDefaults(CONFIG_SCHEMA, given)
  const { loop } = config
  const disabledLayers = loop.disabledLayers ?? PRESETS[loop.preset].disabledLayers
  return {
    ...config,
    loop: { ...loop, disabledLayers, enableCustomLoop: false },
    isBudgetSet: Object(given).context?.maxReturnBytes === config.context.maxReturnBytes,
    problems: [...inFile, ...problemsIn(CONFIG_SCHEMA, given), ...(loop.enableCustomLoop ? [CUSTOM_LOOP] : [])],
  }
}
