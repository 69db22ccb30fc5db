import { isRandom } from './random.ts'

/** A variable or a template's hole, in the syntax of any common shell or template language. */
const REFERENCE =
  /^\$(?:\{[\w!#]+(?:$|[:}.])|\([\w-]+(?:$|[ )])|\d$|env:|[A-Z_][A-Z\d_]*(?:$|[/:.-])|(?:[A-Za-z_]+|[a-z_]+\d)(?:$|[.[/]|->))|^%(?:[({]\w+[)}]|[A-Za-z_]+%?$)|^[<[{]+[\p{L}\d _.:|'%=/-]*[>\]}]+$|^[<[{]+[A-Za-z_%=]*(?:$| )|^__\w+__$|^@\w+@$|^(?:env|vault|op|file|arn|ref\+\w+):|^ENC[[(]|^@Microsoft\.KeyVault\(|[$#]\{[A-Za-z_ ][\w .]*(?:$|[}:(|[])|\{\{-?(?: |[\w.]+(?:$|[ }|]))|\$\([A-Za-z]{2,}[ )_]|^\.\.\.|\.\.\.$|…/u
const STAND_IN =
  /(?:^|[-_ ])(?:your|example|sample|dummy|fake|placeholder|redacted|hidden|masked|todo|tbd|(?:change|replace)[-_]?(?:me|this|with)?|insert|here)(?:$|[-_ ])|^your/i
const BLANKED = /x{4}|\*{3}|•{3}|^(.)\1+$/i
const NAME_OF_ONE = /^(?:my|the|a|some)?[-_]?(?:pass(?:word|wd)?|pwd|secret|token|(?:api[-_]?)?key)$/i
const VARIABLE = /^[A-Z]{2,}\d?(?:_(?:[A-Z]+\d{0,3}|\d{1,2}))+$/

/** It stands where a secret would, in a template or a manual. */
export function isPlaceholder(value: string): boolean {
  if ([REFERENCE, BLANKED, NAME_OF_ONE, VARIABLE].some((pattern) => pattern.test(value))) return true
  // A real password may hold one of these words too.
  return STAND_IN.test(value) && !isRandom(value) && !/^(?=.*[a-z])(?=.*[A-Z]).*\d/.test(value)
}
