export { applyEdits, changeFound, type ChangeValue } from './apply.ts'
export type { Edit } from './edit.ts'
export { fileValue, type FileValue, type Found } from './file-value.ts'
