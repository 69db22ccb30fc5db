/** The skill that tells the model how to save a chore. A turn that loads it is no evidence of any chore. */
export const SAVE_SKILL = 'save-workflow'
