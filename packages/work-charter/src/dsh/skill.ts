export const SKILL = {
  name: 'work-charter',
  description: 'Put risky, long or multi-session work under a contract that the user approves.',
  source: 'runtime',
  content: `# Work charters

A charter is smaller than the work that it protects, and ordinary tasks need none. It grants nothing: it only withholds.

| Level | For | Roles |
|---|---|---|
| L1 | One bounded task | You |
| L2 | Work that a new session may have to take over | You |
| L3 | Work that someone else should judge | planner (you), executor, an optional assessor |
| L4 | The same, with oversight | orchestrator (you), planner, executor |

1. work_charter_create_draft. Put what the user confirmed in confirmedContract, safety limits in necessaryGuardrails, your
   replaceable plan in workingProposal and guesses in assumptions. scope lists the files and folders/ that may be written;
   include .git/ for commits, and wherever builds write. Give evidence a command and files where you can.
2. request-approval asks the user, and creates the missing role sessions. Never claim approval.
3. activate. From L3 up, hand the work on with workstream_send (to: "planner" or "executor", request: true), then end your turn.
4. The writer works, runs each evidence command, and calls record-evidence straight after it.
5. From L3 up the executor sends work_charter_result_notice. The planner reads the work, may run the evidence commands, and answers with
   work_charter_disposition. At L4 the planner then reports to the orchestrator in the same way.
6. An acceptor closes it. At a stop condition, pause. For a choice that is not yours, open-decision.

Each call takes the revision and authorityRevision that you last saw. The fields of work_charter_transition go in "with":

| action | with |
|---|---|
| request-approval, activate, resume, assign-writer, release-writer | |
| pause | reason |
| record-evidence | id, status (passed, failed, unknown, pending), note, command, files |
| update-proposal | workingProposal, assumptions |
| open-decision | question, owner (a role, or user) |
| resolve-decision | id, resolution |
| revise-contract (draft or paused; needs a new approval) | contract, evidence, authorizedActions, prohibitedActions |
| change-coordination (draft or paused; once approved, only to fill a role) | roles, level, workstreamId |
| take-over (L2, from a new session; asks the user) | |
| close | outcome (accepted, not-accepted, unknown), reason |

Closing ends the charter's limits. Do not close it to get round them.`,
} as const
