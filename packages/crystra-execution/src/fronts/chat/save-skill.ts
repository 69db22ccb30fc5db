// What the model is told about saving a chore: the skill, and the result of each try.
import { HOW_TO_WRITE } from '@crystra/crystallizer/draft/guide'
import { SAVE_SKILL } from '@crystra/crystallizer/evidence/turns/save-skill'
import type { JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { Candidate, DeclinedChore } from '../../learning/findings.ts'

/** Only its name and description are in each request. The rest is sent when the model loads it. */
export const SKILL = {
  name: SAVE_SKILL,
  description: 'Use when the user asks to save, remember or automate what you just did as a workflow.',
  source: 'runtime',
  content: `# Save a chore as a workflow

A workflow does a chore again with no agent. Crystra makes one from the last finished turn of this session that called a tool, with any other turns of the same chore. Do not do the chore again, and write no file yourself.

1. Call crystra_run with {"save": {}}. Crystra first tries to make the workflow by itself. For an earlier turn than the last, add "request" with a few words of the user's message: {"save": {"request": "rename the"}}.
2. If the status is "needs-draft", write the workflow as below, and call crystra_run with {"save": {"draft": "THE YAML"}}, and the same "request" if you gave one. It must match every message under "requests". If the result names a "workflow", the chore has one already: read its file, and draft one that does both what it does and the new turns.
3. If the status is "rejected", "why" says what the trial found: the step that stopped, or how the effect differs, with the turn's own diff. It never quotes what the draft printed or wrote, so run a command that only reads yourself to see its output. Correct that, and send the whole draft again. After three drafts, or if the chore takes real judgment each time, stop and tell the user why.
4. If the status is "offered", you are done. Only the user can adopt it, and it answers nothing until they do. Tell them its name, what it will answer, anything under "untried", and that they can accept the offer or run the command in "next".

A draft cannot have secrets, resources, gates, other workflows, or an agent step with tools. It needs "match" and "reply", and some step must use each input.

# Writing the draft

${HOW_TO_WRITE}`,
} as const

const SHOWN_REQUESTS = 16

export function savingForModel(outcome: Candidate | DeclinedChore, hadDraft: boolean): JsonObject {
  const requests = [...new Set(outcome.turns.map(({ request }) => shorten(request, 300)))].slice(-SHOWN_REQUESTS)
  if ('reason' in outcome) {
    const { reason, difference, workflow } = outcome
    return {
      status: hadDraft ? 'rejected' : 'needs-draft',
      next: `Nothing was saved. Send ${hadDraft ? 'the corrected' : 'a'} draft as the skill ${SAVE_SKILL} says, or tell the user why not.`,
      ...(workflow && { workflow, file: `.crystra/workflows/${workflow}.yaml` }),
      requests,
      // The search's reasons tell a person to have the chore done again, which the model must not do.
      ...(hadDraft && { why: difference ? `${reason}\n${difference}` : reason }),
    }
  }
  const { name, file, state, adopted, match, reproduced, turns, untried } = outcome
  if (adopted) return { status: 'adopted-already', workflow: name, file, match }
  return {
    status: 'offered',
    next: `Only the user can adopt it: by accepting the offer, or with "crystra adopt ${name}${state === 'edited' ? ' --new-version' : ''}".`,
    workflow: name,
    file,
    isNewVersion: state === 'new-version' || state === 'edited',
    match,
    reproduced: `${reproduced} of ${turns.length} turns`,
    requests,
    untried,
  }
}
