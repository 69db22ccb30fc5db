export interface ScriptJob {
  script: string
  memoryMb: number
  maxCalls: number
}

/** Values cross as JSON text. */
export type FromScript =
  | { type: 'call'; id: number; tool: string; args: string }
  | { type: 'log'; text: string }
  | { type: 'end'; isError: boolean; answered: number[]; text: string }

export interface ToScript {
  id: number
  isError: boolean
  text: string
}
