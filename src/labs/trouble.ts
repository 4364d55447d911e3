import { t } from '../l10n';
import type { Failure } from './lab';
import type { Trouble } from './machine';

const LONGEST_DETAIL = 200;

function whatHappened({ kind, detail }: Trouble): string {
  const short = detail.slice(0, LONGEST_DETAIL).replace(/\s+/g, ' ');
  switch (kind) {
    case 'threw':
      return t('it threw {0}', short);
    case 'timeout':
      return t('it did not finish in time; look for a loop that never ends');
    case 'flood':
      return t('it printed over a megabyte; look for a loop that never ends');
    case 'exit':
      return t('it ended the whole program, as System.exit does');
    case 'missing':
      return t('the check needs {0}, which is not there', short);
    case 'unusable':
      return t('the check cannot work with {0}; compare it with the starter from New Lab…', short);
  }
}

/** `attempt` says what was being tried, such as "With the secret wde, judgeRow(1)". */
export function troubleFailure(attempt: string, trouble: Trouble): Failure {
  const { where } = trouble;
  const sentence = t('{0} failed: {1}.', attempt, whatHappened(trouble));
  return { message: where ? `${sentence} (${where.file}:${where.line + 1})` : sentence, where };
}

/** For a call that is wrong after others, but right on its own. */
export const leftoverCause = (): string =>
  t('This call is right when it is the first. Earlier calls leave something changed, such as a field or an array.');
