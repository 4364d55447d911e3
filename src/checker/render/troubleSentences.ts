/** What is said about code that did not run to its end. */
import { t } from '../../l10n';
import type { Trouble } from '../trouble';
import { whatWasRefused } from './refusals';

const LONGEST_DETAIL = 200;

function overflowPhrase([first, ...others]: readonly string[]): string {
  if (!first) return t('it threw StackOverflowError, because too many calls were under way at once');
  return others.length === 0
    ? t('it threw StackOverflowError, because {0} calls itself over and over', first)
    : t(
        'it threw StackOverflowError, because these call each other over and over: {0}',
        [first, ...others, first].join(' → '),
      );
}

export function whatHappened({ kind, detail, cycle = [] }: Pick<Trouble, 'kind' | 'detail' | 'cycle'>): string {
  const short = detail.slice(0, LONGEST_DETAIL).replace(/\s+/g, ' ');
  switch (kind) {
    case 'threw':
      return detail.startsWith('StackOverflowError') ? overflowPhrase(cycle) : t('it threw {0}', short);
    case 'endless':
      return t('it did not finish in time; look for a loop that never ends');
    case 'flood':
      return t('it printed over a megabyte; look for a loop that never ends');
    case 'files':
      return t('it wrote over a megabyte to files, or made over a thousand; look for a loop that never ends');
    case 'exit':
      return t('it ended the whole program, as System.exit does');
    case 'refused':
      return whatWasRefused(short);
    case 'missing':
      return t('the check needs {0}, which is not there', short);
    case 'unusable':
      return t('the check cannot work with {0}; compare it with the starter from New Lab…', short);
    case 'slow':
      return t('it takes too long to try on enough cases');
    case 'input':
      return t('it waits for input from the keyboard');
    case 'stuck':
      return t('it waits for something that does not come');
    case 'broken':
      return t('it calls a method that does not compile');
    case 'lost':
      return t('Java ended without saying why');
  }
}

/** A refusal is our limit, and no mistake of the student's. */
export const troubleSentence = (trouble: Pick<Trouble, 'kind' | 'detail' | 'cycle'>): string =>
  trouble.kind === 'refused'
    ? t('It was stopped: {0}.', whatHappened(trouble))
    : t('It went wrong: {0}.', whatHappened(trouble));
