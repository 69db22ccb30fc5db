// No model is called while a workflow is judged. A mark stands for whatever an agent step would write.
import { isObject, type Json, mapValues } from '@crystra/host-kit/json'
import type { AgentRequest } from '@crystra/workflow/engine/protocol'
import { escapeRegex } from '../../evidence/leaves.ts'

/** One plain word, so that it passes through a command, a commit and a branch's name unchanged. */
export const ANY_TEXT = 'anytextofamodel'

/** What an agent step gives in a judgment: the mark for each text, and yes for each question. */
export function standInAnswer({ output }: AgentRequest): Json {
  if (output?.type === 'string') return ANY_TEXT
  if (!isObject(output?.properties)) return { text: ANY_TEXT }
  return mapValues(output.properties, (schema) => (isObject(schema) && schema.type === 'boolean' ? true : ANY_TEXT))
}

/** The parts of `recorded` that the marks in `made` stand for. Nothing when the rest differs. */
export function textsBehind(made: string, recorded: string): string[] | undefined {
  if (!made.includes(ANY_TEXT)) return made === recorded ? [] : undefined
  return new RegExp(`^${made.split(ANY_TEXT).map(escapeRegex).join('([^]*)')}$`).exec(recorded)?.slice(1)
}

/** Whether `made` is the recorded text, with a model's text standing for any part of it. */
export const fits = (made: string, recorded: string): boolean => textsBehind(made, recorded) !== undefined
