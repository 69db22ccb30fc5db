import { basename } from 'node:path'
import type { Batch, Entry } from '@crystra/workflow/engine/entries'
import type { RemoteEngine, RemoteRun, RemoteRunStop } from '@crystra/workflow/engine/remote'
import { secretNames } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import type { StoredLog } from '../../store/index.ts'
import { resourcesOnDisk } from '../guards/resources.ts'
import { showSealed } from '../guards/secrets.ts'
import { isCommand, printedIn } from '../output/attempt-output.ts'
import type { Hiding } from '../output/line-reader.ts'
import { OutputRecorder } from '../output/recorder.ts'
import { redactErrors, shownValue } from '../output/shown-values.ts'
import type { AnnounceHoldUp, Attachment } from './attachment.ts'

/** Values stay sealed in the journal, while the text that people read does not. */
function forJournal(batch: Batch, hiding: Hiding): Batch {
  const entries = batch.entries.map((entry): Entry => {
    if (entry.type === 'result') return entry
    const shown = showSealed({ ...entry } as never) as typeof entry
    return shown.type === 'note' && shown.value !== undefined
      ? { ...shown, value: shownValue(shown.value, hiding) }
      : shown
  })
  return redactErrors({ ...batch, entries }, hiding)
}

/** Temporal refuses an id that it has had, and remembers one for at least this long. */
const LEAST_RETENTION_MS = 3_600_000

function standingOf({ journal, run }: Attachment): RemoteRun['standing'] {
  const mayBeUnsent = run.rest.blockedBy || Date.now() - Date.parse(run.start.startedAt) < LEAST_RETENTION_MS
  if (mayBeUnsent && journal.outline(run).next().done) return 'new'
  return run.status === 'failed' ? 'failed' : 'open'
}

/** The engine runs the steps, and the journal gets a copy of its record, from which every front works as usual. */
export async function workRemotely(
  engine: RemoteEngine,
  attachment: Attachment,
  stored: StoredLog,
  announce: AnnounceHoldUp,
): Promise<RemoteRunStop> {
  const { run, manifest, secrets, host, events } = attachment
  const { inputs, startedAt, timeZone, changedFiles = null, confirmInputs, session } = run.start
  const { bundle } = manifest
  const hiding = { secrets, redact: host.redact }
  const output = new OutputRecorder(attachment.journal.output(run), hiding, host.onProgress)
  const stop = await engine.drive({
    spec: { bundle, inputs, run: { id: run.id, startedAt, timeZone, changedFiles }, confirmInputs },
    facts: {
      run: run.id,
      workflow: run.workflow,
      session,
      secrets: secretNames(bundle),
      resources: resourcesOnDisk(manifest),
    },
    project: basename(run.workspace),
    events,
    standing: standingOf(attachment),
    signal: host.signal,
    home: run.rest.home,
    say: announce,
    log: {
      history: () => stored.history(),
      receive: () => stored.receive(),
      async append(given) {
        const batch = forJournal(given, hiding)
        const number = stored.size()
        await stored.append(batch)
        for (const entry of batch.entries) {
          if (entry.type === 'result' && entry.outcome.kind === 'done' && isCommand(plannedStep(bundle, entry.step)))
            output.recordWhole(entry.step, printedIn(entry.outcome.value))
        }
        output.follow(batch, number)
        host.onProgress?.({ type: 'batch', batch })
      },
    },
  })
  return secrets.unseal(stop as never) as RemoteRunStop
}
