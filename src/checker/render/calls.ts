/** How a call, and the board that it was made on, are named in a sentence. */
import { literalOf } from '../../assignment';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { HIGHSCORE_FILE } from '../greenfoot/edition';
import { scoreOf } from '../greenfoot/effects';
import type { Input } from '../result';
import type { Call } from '../studentCode';
import { consoleCallPhrase } from './consoleFindings';
import { describeScene } from './scenes';

export const callText = ({ name, args = [] }: Call): string =>
  `${name}(${args.map(({ type, value }) => literalOf(type, value)).join(', ')})`;

/** Such as "With the secret wde, judgeRow(1)". */
export function callPhrase(input: Input): string {
  switch (input.kind) {
    case 'construction':
      return `new ${input.owner}()`;
    case 'game':
    case 'row':
      return consoleCallPhrase(input);
    case 'world': {
      const { scene, saved, file } = input;
      const given = saved
        ? t('{0} on the board and a save of {1}', describeScene(scene), describeScene(saved)) +
          (input.isReordered ? ` ${t('whose lines are in another order')}` : '')
        : file?.name === HIGHSCORE_FILE
          ? t('a score of {0} and {1} in highscore.txt', scoreOf(scene), quote(file.text?.trim()))
          : describeScene(scene);
      return t('With {0}, {1}', given, callText(input));
    }
  }
}
