export { fileValue, type FileValue, type Found } from './file-value.ts'
