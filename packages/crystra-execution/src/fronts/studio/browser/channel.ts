import { Channel, type Gives } from '@crystra/ui-core'
import type { Api } from '../host/index.ts'

export const channel = new Channel<Api>('crystra-studio')

export type Answer<Name extends keyof Api> = NonNullable<Gives<Api, Name>>
