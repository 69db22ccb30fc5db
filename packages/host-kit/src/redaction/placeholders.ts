const REFERENCE = /^(?:\$[{(A-Za-z_]|\$\d$|%[({\w]\w*%?$|[<[{*…]|#\{|\.\.\.)|\$\{|\{\{|\.\.\.$|…$/
const STAND_IN =
  /(?:^|[-_ ])(?:your|example|sample|dummy|fake|placeholder|redacted|change[-_]?me)(?:$|[-_ ])|x{4}|\*{3}/i
const NAME_OF_ONE = /^(?:my|the|a|some)?[-_]?(?:pass(?:word|wd)?|pwd|secret|token|(?:api[-_]?)?key)$/i
const VARIABLE = /^[A-Z]+(?:_[A-Z]+)+$/

/** It stands where a secret would, in a template or a manual. */
export function isPlaceholder(value: string): boolean {
  return [REFERENCE, STAND_IN, NAME_OF_ONE, VARIABLE].some((pattern) => pattern.test(value))
}
