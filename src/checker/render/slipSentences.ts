/** One plain sentence for a beginner's compile error. None of them says what the method should do. */
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import type { Slip } from '../java/slip';

export function slipSentence(slip: Slip): string {
  switch (slip.kind) {
    case 'textForLetter':
      return t('One letter is a char and takes single quotes, as in \'b\'. "b" is a String.');
    case 'letterForText':
      return t('A String takes double quotes, as in "abc". Single quotes hold exactly one letter.');
    case 'openText':
      return t('A text on this line has no closing quote.');
    case 'openMethod':
      return t('A closing brace is missing in {0}.', slip.name);
    case 'openClass':
      return t('A closing brace is missing, so the class never ends.');
    case 'spareBrace':
      return t('This is outside the class. Look above it for one closing brace too many.');
    case 'semicolon':
      return t('A statement ends with a semicolon, and one seems to be missing here.');
    case 'bracket':
      return t('The brackets on this line do not pair up.');
    case 'noReturn':
      return t('This method has to return a value, but it can reach its end without a return.');
    case 'assignsInTest':
      return t('To compare two values, write ==. A single = stores a value.');
    case 'noValue':
      return t('This variable may have no value yet. Give it one where you declare it.');
    case 'declaredTwice':
      return t('This variable exists already. To change it, leave out its type.');
    case 'unreachable':
      return t('This line can never run. Look above it for a return, or for a loop that never ends.');
    case 'needsObject':
      return t('This belongs to an object, so it cannot be used through a class’s name or in a static method.');
    case 'uncaught':
      return t('This line can fail. Put it in try and catch, or add throws to the method.');
    case 'loneElse':
      return t('This else has no if. Look for a semicolon or missing braces after the if.');
    case 'oddCharacter':
      return t('Java does not know this character. Type quotes, brackets and semicolons with an English keyboard.');
    case 'noClassName':
      return t('{0} belongs to another class, so write {1}.', slip.name, `${slip.meant}.${slip.name}`);
    case 'noBrackets':
      return t('{0} is a method here, so it needs round brackets after it.', slip.name);
    case 'misspelt':
      return t('Java does not know {0}. Did you mean {1}?', slip.name, slip.meant);
    case 'missingFiles':
      return t(
        'The project lacks these files of the starter: {0}. It needs the files that you did not change, too.',
        listOf(slip.files),
      );
    case 'unknownName':
      return t('Java does not know {0} here. Check its spelling, and where it is declared or imported.', slip.name);
  }
}
