/** What is said about something that a student's code may not do here. */
import { t } from '../../l10n';
import { quote } from '../../wording/problems';

const LARGE_FILE = 'a large file ';

/** The first that fits the member's full name. */
const REASONS: readonly (readonly [RegExp, () => string])[] = [
  [/^javax\.sound\.|^java\.applet\.|Toolkit\.beep/, () => t('it plays a sound')],
  [/^java\.awt\.Desktop|^java\.lang\.(Process|Runtime\.exec)/, () => t('it starts another program')],
  [/^javax\.imageio\.|^java\.awt\.(image\.|Graphics)/, () => t('it draws or reads a picture')],
  [/^javax\.swing\.|^java\.awt\./, () => t('it opens a window')],
  [
    /^(javax?\.net|java\.rmi|javax?\.sql|com\.sun\.net)\.|Socket|Datagram/,
    () => t('it uses the network or a database'),
  ],
  [
    /\.(getenv|[gs]etProperties|getInteger|getLong|getBoolean|getColor)$|\.(prefs|management)\./,
    () => t('it reads this computer’s settings'),
  ],
  [/^java\.io\.Object(In|Out)putStream/, () => t('it stores or loads whole objects')],
  [/^native |\.load(Library)?$/, () => t('it runs code that is not Java')],
  [
    /^java\.lang\.(reflect\.|invoke\.|Class|Module|StackWalker)|ServiceLoader/,
    () => t('it looks into classes that are not its own'),
  ],
  [/^java\.(io|nio)\./, () => t('it uses files in a way that the checker does not have')],
];

/** Such as "JOptionPane.showMessageDialog" or "new Socket". */
function shortName(member: string): string {
  const [type = '', name = ''] = /([^. ]*[A-Z][^.]*)(?:\.([^.]+))?$/.exec(member)?.slice(1) ?? [member];
  const owner = type.replaceAll('$', '.');
  return name === '<init>' ? `new ${owner}` : [owner, name].filter(Boolean).join('.');
}

/** `detail` is a refusal's, as the Java side gives it. */
export function whatWasRefused(detail: string): string {
  if (detail.startsWith(LARGE_FILE))
    return t(
      'it reads {0}, which is damaged or over the limit of 1 MB for a file and 8 MB for a project',
      quote(detail.slice(LARGE_FILE.length)),
    );
  if (detail === 'a full scratch folder') return t('it writes over 32 MB to files');
  if (detail === 'too many threads') return t('it starts over 200 threads');
  const reason =
    REASONS.find(([pattern]) => pattern.test(detail))?.[1]() ??
    t('it uses a part of Java that the checker does not know to be safe');
  return t('{0} ({1}), and a lab’s code is not allowed to do that here', reason, shortName(detail));
}

export const pathOutsideSentence = (path: string): string =>
  t(
    '{0} is outside the project, so a file of that name inside it was used instead. On another computer that path may not exist; use a plain name such as save.txt.',
    quote(path),
  );
