import { pegLetters, type GreenfootAssignment } from '../../assignment';
import { exampleSecret, isSecret, worldClass, type Scene } from '../../checker/live';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { askText } from '../commands/ask';
import { NO_LOCK } from '../commands/commandQueue';
import { shownPegs } from '../../wording/shownPegs';

/** Letters, apart or run together, or the pegs' names. Undefined unless they make a whole secret. */
function secretIn(edition: GreenfootAssignment, typed: string): string | undefined {
  const names = shownPegs(edition.pegs).map(({ name }) => name);
  const letters = pegLetters(edition);
  const letterOf = (sign: string): string =>
    letters.includes(sign) ? sign : (letters.find((letter) => letter.toLowerCase() === sign.toLowerCase()) ?? sign);
  const words = typed.normalize('NFKC').match(/[^\s,;、]+/g) ?? [];
  const secret = words.map((word) => {
    const named = edition.pegs.find(({ name }, peg) =>
      [name, names[peg]].some((known) => known?.toLowerCase() === word.toLowerCase()),
    );
    return named?.letter ?? word.split('').map(letterOf).join('');
  });
  return isSecret(edition, secret.join('')) ? secret.join('') : undefined;
}

export async function askSecret({ edition, secret }: Scene): Promise<string> {
  const typed = await askText(NO_LOCK, {
    prompt: t('The new value of {0}', `${worldClass(edition)}.secret`),
    value: isSecret(edition, secret) ? secret : exampleSecret(edition),
    check: (text) =>
      secretIn(edition, text)
        ? undefined
        : t('Type {0} letters from {1}.', edition.length, listOf(pegLetters(edition))),
  });
  return secretIn(edition, typed) ?? secret;
}
