// The program that telemetry/hand-off.ts starts. It sends one run's trace, and gives up when the collector does not take it.
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources'
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base'
import { join } from 'node:path'
import { Journal } from './store/index.ts'
import type { Otlp } from './dsh/settings.ts'
import { recordSpans } from './runs/telemetry/spans.ts'

const BATCH = 500

const { home, run, otlp } = JSON.parse(process.env.CRYSTRA_TRACE ?? '') as { home: string; run: string; otlp: Otlp }
const exporter = new OTLPTraceExporter({
  url: `${otlp.endpoint.replace(/(?:\/v1\/traces)?\/?$/, '')}/v1/traces`,
  timeoutMillis: 5000,
})
const provider = new BasicTracerProvider({
  resource: resourceFromAttributes({ 'service.name': 'crystra' }).merge(detectResources({ detectors: [envDetector] })),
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
