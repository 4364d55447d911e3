/** The slips that beginners make, which a compile error can be put down to. */
export type Slip =
  | { readonly kind: PlainSlip }
  | { readonly kind: 'openMethod' | 'unknownName' | 'noBrackets'; readonly name: string }
  | { readonly kind: 'missingFiles'; readonly files: readonly string[] }
  | { readonly kind: 'misspelt' | 'noClassName'; readonly name: string; readonly meant: string };

export type PlainSlip =
  | 'textForLetter'
  | 'letterForText'
  | 'openText'
  | 'openClass'
  | 'spareBrace'
  | 'semicolon'
  | 'bracket'
  | 'noReturn'
  | 'assignsInTest'
  | 'noValue'
  | 'declaredTwice'
  | 'unreachable'
  | 'needsObject'
  | 'uncaught'
  | 'loneElse'
  | 'oddCharacter';
