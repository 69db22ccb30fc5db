// Bash's syntax tree, for the callers that rewrite a command's text in place.
export { forEachChild, parse } from 'unbash'
export type { Command as CommandNode, SyntaxNode, Word as WordNode } from 'unbash'
