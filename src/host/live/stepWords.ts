/** What the debugger says about the moment that it shows. */
import type { Recording, Replay } from '../../checker/live';
import { lineName, troubleSentence } from '../../checker/render';
import { t } from '../../l10n';
import type { RecordedCode } from './recordedCode';

const LONGEST_ANSWER = 80;

export const olderCodeSentence = (): string =>
  t('This recording is of your older code. Restart records the code as it is now.');

function endingOf({ isCapped, trouble, moments }: Recording, returned: string | null): string {
  const wrong =
    trouble?.kind === 'input'
      ? t('Here your program waits for input, and the recorded game has no more.')
      : trouble && troubleSentence(trouble);
  if (isCapped) return `${t('The debugger can show only the first {0} steps.', moments.length)} ${wrong ?? ''}`.trim();
  const answer = moments.at(-1)?.frames[0]?.returned ?? returned;
  return (
    wrong ?? (answer === null ? t('The call ends here.') : t('The call returns {0}.', answer.slice(0, LONGEST_ANSWER)))
  );
}

/** How the call has ended, or what a method inside it returns. Undefined before an ordinary line. */
export function remarkOn({ recording, isAtEnd, moment }: Replay, returned: string | null): string | undefined {
  if (isAtEnd) return endingOf(recording, returned);
  const frame = moment?.frames[0];
  return frame?.returned && t('{0} returns {1}.', frame.name, frame.returned.slice(0, LONGEST_ANSWER));
}

export function nextLineSentence({ moment }: Replay, code: RecordedCode): string {
  const frame = moment?.frames[0];
  const line = frame && code.lineNow(frame);
  return frame && line !== undefined
    ? t('{0} runs next.', lineName({ ...frame, line }))
    : t('A line that you have changed since runs next.');
}
