// What `npm run studio` shows: DSH web with the packed composition, in a throwaway home, with a mock for a model.
import { once } from 'node:events'
import { furnishDemo } from './rig/demo.ts'
import { createRig } from './rig/index.ts'
import open from 'open'

console.log('Installing the packed plugins into a temporary DSH home…')
const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)))
const rig = await createRig({ profiles: ['web'], packages: ['dsh-crystra'] })
try {
  const web = await rig.web()
  const { dir } = await furnishDemo(rig, web)
  const url = `${web.url}/#crystra/workflows`
  console.log(`Studio is at ${url}\nThe demo workspace is ${dir}. Ctrl-C stops DSH and deletes it.`)
  if (!process.argv.includes('--no-open')) await open(url)
  await stopped
} finally {
  await rig.close()
}
