// The public contract. A change that would break a caller raises its version.
export const CONTRACT_VERSION = 1

export interface Member {
  sessionId: string
  /** What the others call it, such as "planner". */
  name?: string
}

export interface Workstream {
  workstreamId: string
  title: string
  state: 'open' | 'closed'
  /** Rises with each change of state or members. */
  revision: number
  createdAt: string
  /** How many times messages have woken a session since a person last typed in one. */
  wakes: number
}

export type Address = { kind: 'session'; sessionId: string } | { kind: 'workstream' }

export type Content =
  | { kind: 'notice' | 'request'; body: string }
  | { kind: 'outcome'; status: 'succeeded' | 'failed'; code: string; body?: string }

export interface RecordInput {
  recordId: string
  workstreamId: string
  correlationId: string
  causationRecordId?: string
  fromSessionId: string
  /** A workstream's record goes to all who are members when it is accepted, less the sender. */
  address: Address
  subject?: string
  content: Content
  /** Starts a turn in the recipient. */
  wake?: boolean
}

/** The numbers are those of events in the recipient's session log. */
export interface Proof {
  inboxSeq?: number
  cancelledSeq?: number
  historySeq?: number
  consumedSeq?: number
  reason?: string
}

export interface Delivery {
  sessionId: string
  state: 'pending' | 'delivered' | 'acknowledged' | 'failed' | 'unknown'
  proof: Proof
  /** Set by `getCoordinationRecord` when the session has yet to read it, and is not open in this process. */
  isWaiting?: boolean
}

export interface CoordinationRecord extends RecordInput {
  acceptedAt: string
  deliveries: Delivery[]
}

export type Health = { contractVersion: number } & (
  | { status: 'ok'; openDeliveries: number }
  | { status: 'degraded'; reason: string }
)

/** The `code` of a rejection. A store that cannot be used rejects with none. */
export type ErrorCode =
  | 'INVALID'
  | 'NOT_FOUND'
  | 'NOT_A_MEMBER'
  | 'CLOSED'
  | 'CONFLICT'
  | 'STALE_REVISION'
  | 'TOO_LARGE'
  | 'NO_RECIPIENT'

/** `ctx.sessionCoordinator`. Every change is on disk when its promise resolves, and is safe to repeat. */
export interface SessionCoordinator {
  readonly contractVersion: number
  createWorkstream(input?: { workstreamId?: string; title?: string }): Promise<Workstream>
  getWorkstream(workstreamId: string): Promise<Workstream | undefined>
  /** What was accepted before is still delivered. */
  closeWorkstream(workstreamId: string, expectedRevision?: number): Promise<Workstream>
  attachSession(workstreamId: string, sessionId: string, options?: { name?: string }): Promise<Workstream>
  /** What was never sent to it fails. */
  detachSession(workstreamId: string, sessionId: string): Promise<Workstream>
  listWorkstreamSessions(workstreamId: string): Promise<Member[]>
  listSessionWorkstreams(sessionId: string): Promise<Workstream[]>
  acceptCoordinationRecord(input: RecordInput): Promise<CoordinationRecord>
  getCoordinationRecord(recordId: string): Promise<CoordinationRecord | undefined>
  /** Oldest first. */
  getThread(workstreamId: string, correlationId: string): Promise<CoordinationRecord[]>
  /** Delivers now to the recipients that this process holds. */
  processCoordinationRecord(recordId: string): Promise<CoordinationRecord>
  /** The same, and reads the logs of the others. */
  reconcileCoordinationRecord(recordId: string): Promise<CoordinationRecord>
  health(): Promise<Health>
}
