/** The task sheet's picture of its worked example, as SVG. */
import { marksFor } from '../../core/judges';
import { times } from '../../core/values';
import { lookOf, type PegLook } from '../../core/pegLooks';
import { t } from '../../l10n';
import { widthOf } from '../../wording/width';
import type { ConsoleAssignment, GreenfootAssignment } from '../assignment';
import { worldSize } from '../greenfootRules';
import type { ReadResource } from './classImages';
import { OUTLINE } from './disc';
import { workedExample, workingJudges } from './workedExample';

const CELL = 50;
/** Room for the numbers of the rows and columns. */
const MARGIN = 30;

/** XML has no way to write a control character. */
const escaped = (words: string): string =>
  words.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

const text = (x: number, y: number, words: string | number, style = ''): string =>
  `<text x="${x}" y="${y}"${style && ` ${style}`}>${escaped(String(words))}</text>`;

const svg = (width: number, height: number, parts: readonly string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="sans-serif" font-size="15" text-anchor="middle" fill="#333">
<rect width="${width}" height="${height}" rx="12" fill="#f4f0e4"/>
${parts.join('\n')}
</svg>
`;

/** A picture in a task sheet may load no other file, so the art is copied into it. */
async function artSymbol(id: string, name: string, read: ReadResource): Promise<string> {
  const art = new TextDecoder().decode(await read(`media/art/${name}.svg`));
  return art.trim().replace('<svg', `<symbol id="${id}"`).replace('</svg>', '</symbol>');
}

async function pegSymbol(id: string, look: PegLook, read: ReadResource): Promise<string> {
  if (look.kind === 'animal') return artSymbol(id, look.name, read);
  const drawing =
    look.kind === 'picture'
      ? `<image href="${look.url}" width="100" height="100"/>`
      : `<circle cx="50" cy="50" r="43" fill="${look.fill}" stroke="${OUTLINE}" stroke-width="3.5"/>` +
        text(50, 66, look.letter, `font-size="52" font-weight="bold" fill="${look.ink}"`);
  return `<symbol id="${id}" viewBox="0 0 100 100">${drawing}</symbol>`;
}

export async function greenfootPicture(assignment: GreenfootAssignment, read: ReadResource): Promise<string> {
  const { length, rows, pegs } = assignment;
  const { width, height } = worldSize(assignment);
  const { secret, guess } = workedExample(assignment);
  const edge = (cell: number): number => MARGIN + cell * CELL;
  const place = (id: string, x: number, y: number): string =>
    `<use href="#${id}" x="${edge(x) + 2}" y="${edge(y) + 2}" width="${CELL - 4}" height="${CELL - 4}"/>`;
  const gridLines = [
    ...times(width + 1, (x) => `M${edge(x)} ${MARGIN}v${height * CELL}`),
    ...times(height + 1, (y) => `M${MARGIN} ${edge(y)}h${width * CELL}`),
  ];
  const judges = workingJudges(assignment);
  const judgedRows = (judges.length > 0 ? judges : (['nice'] as const)).flatMap((judge, index) => [
    ...guess.map((peg, x) => place(`peg${peg}`, x, index + 1)),
    ...marksFor(judge, secret, guess).flatMap((mark, x) => (mark ? place(mark, length + 1 + x, index + 1) : [])),
  ]);
  const characters = ['judge', 'nice', 'friend', 'naughty'];
  const symbols = await Promise.all([
    ...[...characters, 'block', 'exact', 'misplaced'].map((name) => artSymbol(name, name, read)),
    ...pegs.flatMap((peg, index) => (guess.includes(index) ? pegSymbol(`peg${index}`, lookOf(peg, index), read) : [])),
  ]);
  return svg(edge(width) + 12, edge(height) + 12, [
    `<path d="${gridLines.join('')}" stroke="#beb6a0"/>`,
    text(15, 16, 'y\\x', 'font-size="12"'),
    ...times(width, (x) => text(edge(x + 0.5), 21, x)),
    ...times(height, (y) => text(15, edge(y + 0.5) + 5, y)),
    ...times(width, (x) => place('block', x, 0)),
    ...times(rows, (row) => place('block', length, row + 1)),
    ...characters.map((name, x) => place(name, x, 0)),
    ...judgedRows,
    ...symbols,
  ]);
}

const SECRET_Y = 50;
const GUESS_Y = 140;
const LINE_STYLES = {
  exact: 'stroke="#111" stroke-width="4"',
  misplaced: 'stroke="#777" stroke-width="4" stroke-dasharray="6 5"',
};

export function consolePicture(assignment: ConsoleAssignment): string {
  const { length, pegs } = assignment;
  const { secret, guess, partners } = workedExample(assignment);
  const step = Math.max(80, 10 * Math.max(...pegs.map(widthOf)));
  const xOf = (place: number): number => 70 + (place + 0.5) * step;
  const peg = (kind: number, place: number, y: number, labelY: number): string => {
    const name = pegs[kind] ?? '';
    const look = lookOf({ name, letter: '' }, kind);
    const fill = look.kind === 'disc' ? look.fill : '#dcdcdc';
    const disc = `<circle cx="${xOf(place)}" cy="${y}" r="18" fill="${fill}" stroke="${OUTLINE}" stroke-width="1.5"/>`;
    return disc + text(xOf(place), labelY, name);
  };
  const pairs = partners.flatMap((partner, place) => {
    if (partner === null) return [];
    const style = LINE_STYLES[partner === place ? 'exact' : 'misplaced'];
    return `<path d="M${xOf(partner)} ${SECRET_Y}L${xOf(place)} ${GUESS_Y}" ${style}/>`;
  });
  const legend = (x: number, style: string, words: string): string =>
    `<path d="M${x} 205h28" ${style}/>${text(x + 34, 210, words, 'text-anchor="start"')}`;
  return svg(Math.max(300, 80 + length * step), 228, [
    ...pairs,
    text(40, SECRET_Y + 5, t('Secret')),
    text(40, GUESS_Y + 5, t('Guess')),
    ...secret.map((kind, place) => peg(kind, place, SECRET_Y, SECRET_Y - 26)),
    ...guess.map((kind, place) => peg(kind, place, GUESS_Y, GUESS_Y + 36)),
    legend(18, LINE_STYLES.exact, 'Code Black'),
    legend(158, LINE_STYLES.misplaced, 'Code White'),
  ]);
}
