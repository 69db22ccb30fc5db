import { Channel, defineHalf } from '@crystra/ui-core'

export const half = defineHalf(new Channel('crystra-work-charter'), () => {})
