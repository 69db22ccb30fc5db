// The pinned DSH's launcher runs this, and starts DSH in the home that it prints.
import { messageOf } from '@crystra/host-kit/errors'
import { dshHome } from '@crystra/host-kit/home'
import { homeOfPinnedHost } from './fronts/installation/pinned-home.ts'

try {
  console.log(homeOfPinnedHost(dshHome()))
} catch (error) {
  console.error(messageOf(error))
  process.exitCode = 2
}
