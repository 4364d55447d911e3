/** initialize and generateSecret, which the world's constructor calls. */
import { pegLetters } from '../../../assignment';
import { t } from '../../../l10n';
import { checkOnBoards } from '../methodCheck';
import type { MethodRecord } from '../methodRecord';
import { exampleSecret, isSecret, startItemsOf } from '../scene';
import { checkGenerateSecret } from '../secretCheck';
import { leavesBoard } from './findings';

export const initialize: MethodRecord = {
  trials: (edition) => [{ scene: { edition, secret: exampleSecret(edition), items: [] } }],
  check: checkOnBoards,
  // The constructor is where it is called.
  example: () => undefined,
  covers: { test: ({ scene }) => scene.items.length === 0, otherwise: () => t('The world has to be empty.') },
  looksAt: () => 'no cell',
  assess: (_, { after }) => leavesBoard({ ...after, items: startItemsOf(after.edition) }, after),
  standIn: ({ scene }) => ({ scene: { ...scene, items: startItemsOf(scene.edition) } }),
};

export const generateSecret: MethodRecord = {
  trials: () => [],
  check: checkGenerateSecret,
  looksAt: () => 'no cell',
  assess({ scene }, { after: { secret }, printed }) {
    const { edition } = scene;
    const isWellFormed = isSecret(edition, secret);
    if (isWellFormed && printed.includes(secret)) return null;
    const fault = !isWellFormed ? 'malformed' : secret === scene.secret ? 'unchanged' : 'unprinted';
    return { kind: 'secret', fault, actual: secret, length: edition.length, letters: pegLetters(edition) };
  },
  standIn: ({ scene }) => ({ scene: { ...scene, secret: exampleSecret(scene.edition) } }),
};
