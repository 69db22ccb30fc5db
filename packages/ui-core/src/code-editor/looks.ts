import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const QUIET = 'var(--cx-quiet)'
const LINE = '1px solid var(--cx-line)'
const GROUND = 'var(--dsw-alias-bg-layer-1)'
const SMALL_FONT = 'var(--dsw-font-xxs-12)'
const CODE_FONT = '12px/20px var(--ds-font-family-code)'

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'light-dark(#0a52b8, #82b8ff)' },
  { tag: [tags.string, tags.attributeValue], color: 'light-dark(#15692e, #8fd9a0)' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: 'light-dark(#7434c4, #cfaaff)' },
  { tag: tags.comment, color: QUIET, fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.meta], color: QUIET },
])

const FRAME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused, & .cm-content:focus-visible': { outline: 'none' },
  '.cm-scroller': { font: CODE_FONT, borderRadius: '7px' },
  '.cm-content': { padding: '8px 0', caretColor: 'currentColor' },
  '.cm-gutters': { background: 'var(--cx-soft)', color: QUIET, borderRight: LINE },
  '.cm-activeLineGutter': { background: 'var(--cx-line)', color: 'var(--dsw-alias-label-primary)' },
  '.cm-gutter-lint': { width: '14px' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '5px 0 0 4px' },
  '.cm-lint-marker': { width: '10px', height: '10px' },
  '.cm-tooltip': { background: GROUND, border: LINE, borderRadius: '6px', boxShadow: '0 4px 16px #0003' },
  '.cm-diagnostic': { maxWidth: 'min(520px, 80vw)', font: SMALL_FONT },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    font: CODE_FONT,
    maxWidth: 'min(560px, 88vw)',
    maxHeight: '220px',
    borderRadius: '5px',
    whiteSpace: 'normal',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { display: 'flex', gap: '12px', padding: '4px 8px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'color-mix(in srgb, var(--cx-accent) 18%, transparent)',
    color: 'inherit',
  },
  '.cm-panels': { background: 'var(--cx-soft)', color: 'inherit', borderColor: 'var(--cx-line)', zIndex: '1' },
  '.cm-panel.cm-search': { paddingRight: '24px' },
  '.cm-panel.cm-search label': { display: 'inline-flex', alignItems: 'center', font: SMALL_FONT },
  '.cm-panel .cm-textfield, .cm-panel .cm-button, .cm-panel .cm-button:active': {
    background: GROUND,
    color: 'inherit',
    border: LINE,
    borderRadius: '6px',
    font: SMALL_FONT,
  },
  '.cm-searchMatch': { background: '#e0b00040' },
  '.cm-searchMatch-selected': { background: '#e0b00040', outline: '1px solid var(--cx-accent)' },
  '.cm-completionLabel': { flex: 'none', minWidth: '12ch', lineHeight: '18px' },
  '.cm-completionDetail': { margin: '0', font: SMALL_FONT },
})

/** Every colour follows the page's theme through CSS, so the editor need not be told of a change. */
export const LOOKS: Extension = [FRAME, syntaxHighlighting(COLOURS)]
