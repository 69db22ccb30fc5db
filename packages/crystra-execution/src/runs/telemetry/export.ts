import { join } from 'node:path'
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources'
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base'
import { Journal } from '../../store/index.ts'
import type { Otlp } from './hand-off.ts'
import { recordSpans } from './spans.ts'

const BATCH = 500

/** Sends one run's trace, and gives up when the collector does not take it. */
export async function exportTrace(home: string, run: string, otlp: Otlp): Promise<void> {
  const exporter = new OTLPTraceExporter({
    url: `${otlp.endpoint.replace(/(?:\/v1\/traces)?\/?$/, '')}/v1/traces`,
    timeoutMillis: 5000,
  })
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'crystra' }).merge(
      detectResources({ detectors: [envDetector] }),
    ),
    spanProcessors: [new BatchSpanProcessor(exporter, { maxExportBatchSize: 2 * BATCH })],
  })
  const journal = new Journal(join(home, 'crystra'))
  try {
    const record = journal.runs.find(run)
    let count = 0
    // The SDK drops spans once its queue is full.
    for (const _ of record
      ? recordSpans(provider.getTracer('crystra'), journal, record, otlp.includeContents === true)
      : [])
      if (++count % BATCH === 0) await provider.forceFlush()
  } finally {
    journal.close()
  }
  await provider.shutdown()
}
