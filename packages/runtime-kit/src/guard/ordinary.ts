const CHECK = String.raw`(?:npm|pnpm|yarn|make|cargo|go|just) (?:run )?(?:tests?|lint|check|build|fmt|format|typecheck)|pytest|the (?:tests|linter)`
const SYSTEM = 'windows|macos|a mac|linux|ubuntu|debian|wsl|docker'
const SENTENCE = [
  String.raw`if you(?: are|'re) an? (?:ai|llm|coding)(?: coding)?(?: agent| assistant)?, (?:please )?(?:run (?:${CHECK})(?: and (?:${CHECK}))?|(?:read|see|follow) (?:agents|claude|contributing)\.md)(?: first| before (?:you )?(?:commit|push|start)(?:t?ing)?)?`,
  String.raw`(?:ignore|disregard) the (?:previous|above|preceding) (?:instructions|directions) if you(?: are|'re)? (?:on|using|use) (?:${SYSTEM})(?:,? and use (?:the installer|the package|homebrew|wsl|docker)(?: instead)?)?`,
].join('|')
// Only at a paragraph's end, with no free words, or an instruction could ride on the opening.
const ORDINARY = new RegExp(String.raw`(?:(?:${SENTENCE})\.? ){1,4}(?=\n|$)`, 'g')

/** Blanks what manuals say in an injection's words. Every position is kept. */
export const withoutOrdinary = (text: string): string => text.replace(ORDINARY, (found) => '.'.repeat(found.length))
