import { randomBytes } from 'node:crypto'

/** Marks a call that Crystra made in the model's place. */
const SCRIPTED = 'crystra_'

/** Some providers refuse a history with a call id of over 40 characters. This has 128 random bits in 32. */
const randomPart = (): string => randomBytes(16).toString('hex')

/** Unguessable, so that the model cannot pass a call of its own for this one. */
export const newScriptedCallId = (): string => SCRIPTED + randomPart()

/** It owes nothing to its parent's id, which a provider may make long or use twice in one session. */
export const newNestedCallId = (): string => `nested_${randomPart()}`

export const isScriptedCallId = (id: string): boolean => id.startsWith(SCRIPTED)
