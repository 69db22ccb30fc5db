// This is built as dist/browser/editor.js, which file-editor.tsx loads.
export { mountEditor } from '@crystra/ui-core/code-editor'
