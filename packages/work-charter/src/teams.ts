import type { SessionCoordinator } from '@crystra/session-coordinator'
import type { Charter, Coordination, Status, Target } from './charter.ts'
import { ensure } from './errors.ts'
import { isTeam, NEEDED_ROLES } from './roles.ts'

const CONTRACT_VERSION = 1

export const MISSING =
  'work-charter needs @crystra/session-coordinator. Add it: dsh plugin --profile PROFILE add ./crystra-session-coordinator-*.tgz'

/** The charters' view of workstreams, through the coordinator's public contract. */
export class Teams {
  private readonly find: () => SessionCoordinator | undefined

  constructor(find: () => SessionCoordinator | undefined) {
    this.find = find
  }

  get hasCoordinator(): boolean {
    return this.find()?.contractVersion === CONTRACT_VERSION
  }

  get coordinator(): SessionCoordinator {
    const coordinator = this.find()
    ensure(coordinator?.contractVersion === CONTRACT_VERSION, MISSING)
    return coordinator
  }

  /** Nothing when the workstream is closed or cannot be read. */
  async membersOf(target: Target): Promise<string[] | undefined> {
    if (target.kind === 'session') return [target.sessionId]
    try {
      const isOpen = (await this.coordinator.getWorkstream(target.workstreamId))?.state === 'open'
      return isOpen
        ? (await this.coordinator.listWorkstreamSessions(target.workstreamId)).map(({ sessionId }) => sessionId)
        : undefined
    } catch {
      return undefined
    }
  }

  /** Nothing when that cannot be known. */
  async joinedBy(sessionId: string): Promise<string[] | undefined> {
    try {
      return (await this.coordinator.listSessionWorkstreams(sessionId)).map(({ workstreamId }) => workstreamId)
    } catch {
      return undefined
    }
  }

  /** The records that wait for a session which is not open. None when that cannot be known. */
  async waitingAmong(recordIds: string[]): Promise<Status['waiting']> {
    try {
      const records = await Promise.all(recordIds.map((id) => this.coordinator.getCoordinationRecord(id)))
      return records.flatMap(
        (record) =>
          record?.deliveries.flatMap(({ sessionId, isWaiting }) =>
            isWaiting ? { recordId: record.recordId, sessionId } : [],
          ) ?? [],
      )
    } catch {
      return []
    }
  }

  /** Gives a team its workstream, making one if it has none, and takes members' names for their sessions. */
  async arrange(
    { level: asked, workstreamId: named, roles = {} }: Coordination,
    sessionId: string,
    charter?: Charter,
  ): Promise<Coordination> {
    const { coordinator } = this
    const level = asked ?? charter?.level ?? 'L1'
    if (!isTeam(level)) return {}
    let workstreamId = named ?? (charter?.target.kind === 'workstream' ? charter.target.workstreamId : undefined)
    if (!workstreamId) {
      ensure(
        Object.values(roles).every((id) => id === sessionId),
        'To give roles to other sessions, name their workstream. Without roles, the sessions are created at approval.',
      )
      ;({ workstreamId } = await coordinator.createWorkstream({ title: `Charter, ${level}` }))
      await coordinator.attachSession(workstreamId, sessionId, {
        name: Object.keys(roles)[0] ?? (charter?.pastWriters.includes(sessionId) ? 'executor' : NEEDED_ROLES[level][0]),
      })
    }
    const members = await coordinator.listWorkstreamSessions(workstreamId)
    const entries = Object.entries(roles).map(([role, who]) => [
      role,
      members.find(({ name }) => name === who)?.sessionId ?? who,
    ])
    return { workstreamId, roles: Object.fromEntries(entries) as Coordination['roles'] }
  }
}
