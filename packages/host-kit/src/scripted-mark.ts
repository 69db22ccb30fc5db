/**
 * The reasoning of a reply that Crystra gave in the model's place begins with these words. Stored logs are recognised by
 * them, so they must not change.
 */
export const SCRIPTED_MARK = 'Crystra is handling this turn'
