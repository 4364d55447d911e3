/** The words by which a console game may label its two counts. The task sheet names them, and the checker reads them. */
import { methodOf, type ConsoleAssignment } from './assignment';

export type Count = 'black' | 'white';

/** Words that name a count in every edition. */
export const COUNT_NAMES: Readonly<Record<string, Count | undefined>> = {
  __proto__: undefined,
  ...Object.fromEntries(['black', 'blacks', 'bull', 'bulls', '黑'].map((word) => [word, 'black'])),
  ...Object.fromEntries(['white', 'whites', 'cow', 'cows', '白'].map((word) => [word, 'white'])),
};

const PLACE = '(place|position|spot|slot|location)';
const MEANS_WHITE = new RegExp(
  `misplaced|partial|elsewhere|(wrong|incorrect|different|other|not( \\w+){1,3}) ${PLACE}|out of place|位 置 (错|不)`,
);
const MEANS_BLACK = new RegExp(`exact|(right|correct|same)( \\w+){0,2} ${PLACE}|in place|位 置 (都 |也 )?(正|对)`);

/** "White (not counting black)" is white: the first name counts, and a description only where there is none. */
export function usualCountOf(words: readonly string[]): Count | undefined {
  const named = words.find((word) => COUNT_NAMES[word]);
  if (named !== undefined) return COUNT_NAMES[named];
  const text = words.join(' ');
  if (MEANS_WHITE.test(text)) return 'white';
  return MEANS_BLACK.test(text) ? 'black' : undefined;
}

/** An edition's own label for each count that has one, in lower case. */
export type OwnLabels = Readonly<Partial<Record<Count, string>>>;

/** The same for "hit" and "hits", or "miss" and "misses". */
const stemsOf = (words: readonly string[]): string => ` ${words.map((word) => word.replace(/[es]+$/, '')).join(' ')} `;

/** What a method's name has besides the thing that it counts. */
const FILLER = /^(num|number|nr|count|get|calc|calculate|compute|find|check|how|many|of|the|code|pegs?|pins?|.)$/;
/** Programs use these for either count, for both together, or for something else. */
const VAGUE =
  /^(right|wrong|(in)?correct|good|bad|same|other|miss|match|total|colou?r|place|position|score|point|guess|tr(y|ie)|turn|round|attempt|left|in|on|at|not|no|only)(e?s)?$/;

/** They come from the methods' names: countHits gives "hits". A name that could be misread gives none. */
export function ownLabelsOf(assignment: ConsoleAssignment): OwnLabels {
  function wordsFor(count: Count, id: string): string[] {
    const parts = methodOf(assignment, id).name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
    const words = parts.map((part) => part.toLowerCase()).filter((word) => !FILLER.test(word));
    const isClear = !words.every((word) => VAGUE.test(word)) && (usualCountOf(words) ?? count) === count;
    return isClear && words.join(' ') !== count ? words : [];
  }
  const black = wordsFor('black', 'RowOfColors.numCodeBlack');
  const white = wordsFor('white', 'RowOfColors.numCodeWhite');
  if (stemsOf(black) === stemsOf(white)) return {};
  return { ...(black.length > 0 && { black: black.join(' ') }), ...(white.length > 0 && { white: white.join(' ') }) };
}

/** "Near hits" is not taken for "hits", where those are the two labels. */
export function ownCountOf(labels: OwnLabels, words: readonly string[]): Count | undefined {
  const [black, white] = [labels.black, labels.white].map((label) => label && stemsOf(label.split(' ')));
  const text = stemsOf(words);
  if (!black || !text.includes(black)) return white && text.includes(white) ? 'white' : undefined;
  if (!white || !text.includes(white)) return 'black';
  if (white.includes(black)) return 'white';
  return black.includes(white) ? 'black' : undefined;
}
