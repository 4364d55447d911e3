import * as braces from './braces';
import * as calls from './calls';
import * as gaps from './gaps';
import * as names from './names';
import * as punctuation from './punctuation';
import * as statements from './statements';
import type { Slip } from './slip';
import * as values from './values';
import * as words from './words';

/** Of two slips whose mends both compile, the one on the earlier line is meant. On one line, they are equally likely. */
export const SLIPS: readonly (readonly Slip[])[] = [
  [punctuation.oddCharacter],
  [punctuation.textInSingleQuotes],
  [punctuation.missingQuote],
  [words.misspeltKeyword],
  [words.wrongSign],
  [words.elseWithCondition],
  [words.typesInCall],
  [words.comparesInStatement],
  [statements.straySemicolon],
  [statements.semicolonAfterHeading],
  [braces.missingOpeningBrace],
  [braces.spareBrace],
  [braces.missingClosingBrace],
  [braces.elseAfterSeveralStatements],
  [punctuation.unpairedBracket],
  [punctuation.conditionWithoutBrackets],
  [punctuation.commasInFor],
  [gaps.semicolonAtLineEnd],
  [gaps.semicolonInLine, gaps.missingOperator, gaps.missingComma, gaps.missingEquals],

  [values.wrongLength],
  [values.indexOnText],
  [values.methodForIndex],
  [values.equalsOnPrimitive],
  [values.assignsInTest],
  [values.textForLetter, values.letterForText],
  [values.fractionForInt],

  [names.missingNew],
  [names.missingImport],
  [names.undeclared],
  [names.outOfScope],
  [calls.missingCallBrackets],
  [names.missingClassName],
  [names.misspeltName],
  [names.unknownVariable],
  [names.declaredTwice],
  [names.nameTaken],

  [calls.commaForPlus],
  [calls.argumentCount],
  [calls.argumentOrder],
  [calls.argumentType],
  [calls.needsObject],

  [statements.missingReturn],
  [statements.noValueYet],
  [statements.unreachable],
  [statements.missingThrows],
  [statements.missingTry],
];
