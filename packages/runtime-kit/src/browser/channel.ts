import { Channel, type Gives, type Query } from '@crystra/ui-core'
import { useEffect } from 'react'
import type { Api } from '../page/index.ts'

export const channel = new Channel<Api>('crystra-runtime-kit')

export type Answer<Name extends keyof Api> = NonNullable<Gives<Api, Name>>

/** The host reads a long audit in slices, one for each time that it is asked. */
export function useToTheEnd({ value, retry }: Query<{ unread: number }>): void {
  useEffect(() => void (value?.unread && retry()), [value, retry])
}
