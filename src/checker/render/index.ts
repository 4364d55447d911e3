/** Results as sentences, boards and the command line's formats. */
export type { Counts } from '../console/codes';
export { boardsOf, keyPegs, type Boards, type WorldSide } from './boards';
export { callPhrase } from './calls';
export { causeSentence, causeSentenceIn, isCause } from './causes';
export { FORMATS, gradescopeRefusal, resultLines, type Checked, type Paint } from './formats';
export { Markup, markup } from './markup';
export { describeScene, figureTitle } from './scenes';
export { withSlipAbove, comparisonOf, compileSentence, findingSentence, lineName, messageOf } from './sentences';
export * from './summary';
export { troubleSentence, whatHappened } from './troubleSentences';
export { notCheckedSentence } from './notCheckedSentences';
export { pathOutsideSentence } from './refusals';
