import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { Client, Connection } from '@temporalio/client'
import type { RemoteEngine } from '@crystra/workflow/engine/remote'
import { follow } from './follow.ts'
import { referenceCodec } from './references.ts'
import { resolveSettings } from './settings.ts'

export async function connect(given: unknown): Promise<RemoteEngine & { close(): Promise<void> }> {
  const settings = resolveSettings(given)
  const { namespace } = settings
  const connection = Connection.lazy({
    ...settings.connection,
    connectTimeout: '3s',
    channelArgs: { 'grpc.max_reconnect_backoff_ms': 2000 },
  })
  try {
    await connection.withDeadline(Date.now() + 5000, () => connection.workflowService.describeNamespace({ namespace }))
  } catch (error) {
    await connection.close()
    throw new UsageError(
      `Cannot use the namespace "${namespace}" of Temporal at ${settings.connection.address}: ${messageOf(error)}\nStart it, as with "crystra services start", or mend crystra-execution.temporal in settings.yaml.`,
    )
  }
  const client = new Client({
    connection,
    namespace,
    dataConverter: { payloadCodecs: [referenceCodec(settings.valuesFolder)] },
  })
  return {
    drive: (run) => follow(client, settings, run),
    // The worker's half of the SDK is large, and a front never needs it.
    work: async (place) => (await import('./worker.ts')).work(client, settings, place),
    close: () => connection.close(),
  }
}
