/** The recorded case that a task sheet shows. */
import { literalOf, type AddedMethod } from '../../assignment';
import { t } from '../../l10n';
import { sceneAfter, type Answer, type Answers } from '../greenfoot/newMethods/answers';
import { isEmptyRow, pegsIn, rowsOf, type Scene } from '../greenfoot/scene';
import { differences } from '../render/scenes';
import { callPhrase } from '../render/calls';

const isPlain = ({ returned, removed, added, secret, shown }: Answer): boolean =>
  /^(null|0|-1|false| |x|)$/.test(returned) &&
  removed.length + added.length === 0 &&
  secret === undefined &&
  (shown === '' || /\b0\b/.test(shown));

/** A row such as .d. is hard to read in a sentence. */
const hasGaps = (scene: Scene): boolean =>
  rowsOf(scene.edition).some((y) => !isEmptyRow(scene, y) && pegsIn(scene, y).includes(null));

/** The smallest case in which the method has something to do. */
export function exampleOf({ owner, name, added }: AddedMethod, answers: Answers): string {
  const answered = answers.seenCases.flatMap((trial) => {
    const answer = answers.answerTo({ ...trial, owner });
    return answer ? { trial, answer } : [];
  });
  const onEmptyBoard = answered[0]?.answer.returned;
  const telling = answered
    .filter(({ answer }) => !isPlain(answer))
    .sort((a, b) => Number(hasGaps(a.trial.scene)) - Number(hasGaps(b.trial.scene)));
  const chosen = telling.find(({ answer }) => answer.returned !== onEmptyBoard) ?? telling[0] ?? answered[0];
  if (!chosen) return '';
  const { trial, answer } = chosen;
  const results = [
    ...(added.returns === 'void' ? [] : [t('it returns {0}', literalOf(added.returns, answer.returned))]),
    ...differences(sceneAfter(trial.scene, answer), trial.scene).map(({ place, expected }) =>
      t('{0} then shows {1}', place, expected),
    ),
    ...(answer.shown ? [t('the message is {0}', `“${answer.shown}”`)] : []),
  ];
  const call = callPhrase({ ...trial, kind: 'world', owner, name });
  return t('{0}: {1}.', call, results.join(t('; ')) || t('nothing changes'));
}
