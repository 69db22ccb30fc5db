// How a plugin that runs workflows and a plugin that confines the network agree.
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** The hosts that a person allowed to one run, by adopting its workflow. */
export interface Grant {
  workflow: string
  hosts: string[]
  /** False once the run has stopped working, or its adoption is taken back. */
  isInForce(): boolean
}

/** What the sandbox has to say about a command. */
export interface SandboxNotice {
  text: string
  /** A host that was denied, and that a grant could have allowed. */
  grantable?: string
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Answered for a call that an adopted workflow with a `network` makes. */
    'crystra/network-grant/1'(exec: ToolExecution): Grant | undefined
    /** What the sandbox refused to a call. The answer is true when a run will show that itself. */
    'crystra/sandbox-notices/1'(exec: ToolExecution, notices: SandboxNotice[]): true | undefined
    /** A person asks for a rule that allows this host. The promise resolves once it is saved and audited. */
    'crystra/allow-host/1'(host: string): Promise<void>
  }
}
