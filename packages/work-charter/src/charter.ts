// The record, and what can be asked of it.
export const LEVELS = {
  L1: 'current-task',
  L2: 'durable-single-agent',
  L3: 'planner-executor',
  L4: 'standard-ope',
} as const
export type Level = keyof typeof LEVELS

export const ROLES = ['controller', 'orchestrator', 'planner', 'executor', 'assessor'] as const
export type Role = (typeof ROLES)[number]
export type Roles = Partial<Record<Role, string>>

export type Target = { kind: 'session'; sessionId: string } | { kind: 'workstream'; workstreamId: string }

export interface Contract {
  outcome: string
  nonGoals: string[]
  /** The files and folders that the writer may change, relative to the workspace. */
  scope: string[]
  hardBoundaries: string[]
  acceptance: string[]
  stopConditions: string[]
  confirmedContract: string[]
  necessaryGuardrails: string[]
  /** These two change without a new approval. */
  workingProposal: string[]
  assumptions: string[]
}

export interface Authority {
  revision: number
  /** `unknown` when the stored approval is not of the stored contract. */
  status: 'proposed' | 'approved' | 'revoked' | 'unknown'
  authorizedActions: string[]
  prohibitedActions: string[]
  approval?: { hash: string; at: string }
}

export interface EvidenceItem {
  id: string
  description: string
  required: boolean
  kind: 'repeatable' | 'one-shot'
  /** It passes only by a real, successful run of exactly this. */
  command?: string
  /** It goes stale when these change. */
  files: string[]
}

export interface Binding {
  call?: { callId: string; tool: string; command?: string; succeeded: boolean; sha256: string }
  /** SHA-256, by path. */
  hashes: Record<string, string>
}

export interface Evidence extends EvidenceItem {
  status: 'pending' | 'passed' | 'failed' | 'unknown'
  result?: Binding & { by: string; at: string; note?: string }
  /** It is set while the latest run of its command, in any session, is one that failed. */
  lastFailure?: { by: string; at: string }
}

export interface Decision {
  id: string
  question: string
  owner: Role | 'user'
  resolution?: string
}

export type Route = 'executor-to-planner' | 'planner-to-orchestrator'
export type Verdict = 'accepted' | 'correction-required' | 'decision-required'

export interface Notice {
  id: string
  route: Route
  from: string
  to: string
  checkpoint: string
  summary: string
  /** The scope when the executor reported it. */
  hashes?: Record<string, string>
  disposition?: { verdict: Verdict; comment?: string; decision?: string }
  /** The contract or the roles have changed since, so it no longer counts. */
  isSuperseded?: boolean
}

export interface Charter {
  /** At L2 it is also the recovery anchor. */
  charterId: string
  target: Target
  workspace: string
  level: Level
  state: 'draft' | 'active' | 'paused' | 'closed'
  revision: number
  authority: Authority
  contract: Contract
  roles: Roles
  writer: string | null
  /** Every session that has been the writer while it was active. From L3 up, none may judge the work. */
  pastWriters: string[]
  evidence: Evidence[]
  decisions: Decision[]
  notices: Notice[]
  pauseReason?: string
  /** The user paused it or revoked its authority, and only the user can resume or close it. */
  isHeld?: boolean
  closure?: { outcome: 'accepted' | 'not-accepted' | 'unknown'; reason?: string }
}

/** What an approval covers. In a revision, what is left out stays. */
export interface Terms {
  contract?: Partial<Contract>
  authorizedActions?: string[]
  prohibitedActions?: string[]
  evidence?: (Pick<EvidenceItem, 'id'> & Partial<EvidenceItem>)[]
}

export interface Coordination {
  level?: Level
  /** From L3 up. Without it, one is created. */
  workstreamId?: string
  roles?: Roles
}

export type Draft = Terms & Coordination

export type Action =
  | { action: 'approve'; hash: string }
  | { action: 'revoke' }
  | { action: 'take-over' }
  | { action: 'activate' }
  | { action: 'resume' }
  | { action: 'pause'; reason: string }
  | { action: 'close'; outcome: 'accepted' | 'not-accepted' | 'unknown'; reason?: string }
  | ({ action: 'revise-contract' } & Terms)
  | { action: 'update-proposal'; workingProposal?: string[]; assumptions?: string[] }
  | { action: 'assign-writer'; sessionId?: string }
  | { action: 'release-writer' }
  | ({ action: 'change-coordination' } & Coordination)
  | {
      action: 'record-evidence'
      id: string
      status: Evidence['status']
      note?: string
      command?: string
      callId?: string
      files?: string[]
    }
  | { action: 'open-decision'; question: string; owner: Decision['owner'] }
  | { action: 'resolve-decision'; id: string; resolution: string }
  | { action: 'submit-notice'; checkpoint: string; summary: string }
  | { action: 'answer-notice'; id: string; verdict: Verdict; comment?: string; decision?: string }

export interface Actor {
  sessionId: string
  /** The session's user, rather than its model. */
  isPerson?: boolean
}

export interface Revisions {
  revision: number
  authorityRevision: number
}

export interface HistoryEntry {
  /** The revision that it led to. */
  revision: number
  at: string
  actor: Actor
  action: Action | ({ action: 'create-draft' } & Draft)
}

/** Its workstream is closed or cannot be read, or a session that has a role has left it. */
export type Stall = 'workstream-closed' | 'role-left'

export interface Status {
  charter: Charter
  /** What an approval is bound to. */
  hash: string
  /** For each piece of evidence or notice that is stale, the paths that have changed. */
  drift: Record<string, string[]>
  /** The ids of the evidence and notices that no longer count: their files have changed, or their command has failed. */
  stale: string[]
  /** Notices and answers that are stored, and that the coordinator has not taken yet. */
  unsent: string[]
  /** The notices and answers that wait for a session which is not open, each with that session. */
  waiting: { recordId: string; sessionId: string }[]
  /** Set when the charter is stored as active, but cannot go on. */
  stall?: Stall
}

/** `ctx.workCharter`. It acts as a session's model: what only a person may do is not here. */
export interface WorkCharter {
  createDraft(sessionId: string, workspace: string, draft: Draft): Promise<Status>
  /** Repeating one that succeeded changes nothing. */
  transition(sessionId: string, charterId: string, expected: Revisions, action: Action): Promise<Status>
  status(charterId: string): Promise<Status>
  history(charterId: string): Promise<HistoryEntry[]>
  /** The charters that a session is under or has a role in, newest first. */
  listForSession(sessionId: string): Promise<Charter[]>
}
