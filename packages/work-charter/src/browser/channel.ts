import { Channel, type Gives } from '@crystra/ui-core'
import type { Api } from '../overlay/index.ts'

export const channel = new Channel<Api>('crystra-work-charter')

export type Answer<Name extends keyof Api> = NonNullable<Gives<Api, Name>>
