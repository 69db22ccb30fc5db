// Reads a `crystra_run` call as a chat's log has it. The browser imports this file too.

/** Gives the workflow that the call names, and the run, if it went on with one. */
export function subjectOfCall(argumentsText: string): { workflow?: string; run?: string } {
  try {
    const { workflow, run } = JSON.parse(argumentsText) as Record<string, unknown>
    return { ...(typeof workflow === 'string' && { workflow }), ...(typeof run === 'string' && { run }) }
  } catch {
    // The model is still writing them, or wrote them wrongly.
    return {}
  }
}

/** Gives the run and the status with which an outcome for the model begins. */
export function headOfOutcome(text: string): { run: string; status: string } | undefined {
  const [, run, status] = /^(?:Error: )?\{"id":"(run_\w+)","workflow":"[^"]*","status":"([\w-]+)"/.exec(text) ?? []
  return run && status ? { run, status } : undefined
}
