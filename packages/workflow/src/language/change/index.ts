export { applyEdits, changeFound } from './apply.ts'
export type { Edit } from './edit.ts'
export { fileValue, type Found } from './file-value.ts'
