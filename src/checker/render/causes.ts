import { GREENFOOT_HANDOUT, methodOf, type Assignment, type GreenfootAssignment } from '../../assignment';
import { t } from '../../l10n';
import type { Cause, Input } from '../result';
import { figureTitle } from './scenes';

/** A misconception in words, for the edition of the failing input. None holds code that would mend it. */
export const causeSentence = (cause: Cause, input: Input | undefined): string =>
  causeSentenceIn(input?.kind === 'world' ? input.scene.edition : undefined, cause);

export const causeSentenceIn = (assignment: Assignment | undefined, cause: Cause): string =>
  SENTENCES[cause](assignment?.lab === 'greenfoot' ? assignment : GREENFOOT_HANDOUT);

export const isCause = (id: unknown): id is Cause => typeof id === 'string' && Object.hasOwn(SENTENCES, id);

const SENTENCES: Record<Cause, (edition: GreenfootAssignment) => string> = {
  'always-zero': () => t('It always returns 0.'),
  'blocks-saved': () => t('Blocks are not saved; a bare block is written as x.'),
  'board-not-cleared': () => t('The old board is not cleared first.'),
  'cannot-read-own-save': (edition) =>
    t('It cannot read the file that {0} writes.', methodOf(edition, 'MastermindWorld.saveGame').name),
  'clears-every-row': () => t('It clears every row instead of just the given one.'),
  'colour-counted-once': () => t('Each kind of peg is counted at most once, although it can be there more often.'),
  'comment-boundary': () => t('One comment starts at the wrong score. Check each < and <=.'),
  'compile-error': () => t('The method has a compile error.'),
  'endless-loop': () => t('A loop’s condition never becomes false.'),
  'endless-recursion': () =>
    t(
      'Each call makes the next before it can end. Check that it calls the method that you mean, and that the calls can stop.',
    ),
  'exact-counted-again': () => t('Pegs in the right place are counted as misplaced as well.'),
  'exact-not-paired-first': () =>
    t('It looks for misplaced pegs too early. Pair all the pegs in the right place first.'),
  'exact-subtracted-twice': () => t('The pegs in the right place are subtracted twice from the misplaced ones.'),
  'file-appended': () => t('It adds to the old file instead of replacing it.'),
  'file-not-closed': () =>
    t('The file is empty. What is written reaches it only when the writer is closed or flushed.'),
  'hidden-field': () => t('It prints a new secret, but does not keep it. A local variable may be hiding the field.'),
  'index-out-of-range': () => t('An index goes past the end. Positions count from 0 and stop before the length.'),
  'labels-swapped': () => t('Code Black and Code White are swapped.'),
  'last-position': () => t('The last position is left out.'),
  'layout-friend': () => t('The counts are right, but each orange belongs at its own peg’s position.'),
  'layout-left': () =>
    t('The counts are right, but the balloons should start at the left, oranges first, with no gaps.'),
  'leftover-state': () =>
    t(
      'It is right the first time, but wrong after other calls. Those leave something changed, such as a field or an array.',
    ),
  'line-order-assumed': () =>
    t('It takes the cells in a fixed order. Each line’s own x and y say where its letter goes.'),
  'misspelt-name': () => t('The method’s name is misspelt.'),
  'no-balloons': () => t('It never places a balloon.'),
  'no-repeats': () => t('A kind of peg may occur more than once in a secret.'),
  'no-yellows': () => t('It gives no yellow balloons.'),
  'not-going-home': (edition) => t('{0} does not go home afterwards.', figureTitle(edition, 'naughty')),
  'old-balloons-stay': () => t('The row’s old balloons are not removed first, so judging twice stacks them.'),
  'old-secret-used': () =>
    t('The judge still goes by an earlier secret. Look for a second copy of the secret, which has not been changed.'),
  'paired-twice': () => t('A peg is paired more than once when its kind repeats. Each can be in one pair only.'),
  'random-range': () => t('One kind of peg is never drawn. Check both ends of the random range.'),
  'repeats-miscounted': () => t('It is right as long as no kind of peg repeats, and miscounts when one does.'),
  'row-out-of-range': ({ rows }) => t('A row outside 1 to {0} scores 0.', rows),
  'row-seven': ({ rows }) => t('Row {0} is left out. The play rows are 1 to {0}, both included.', rows),
  'rows-added-up': () => t('It adds the rows up instead of taking the best.'),
  'score-from-pegs': () => t('The score comes from the balloons on the board, not from the pegs.'),
  'score-overwritten': () => t('The beaten score is overwritten instead of moving down.'),
  'scores-on-many-lines': () => t('The scores are right, but they belong on one line, with a space between them.'),
  'secret-appended': () => t('The new letters are added to the old secret.'),
  'spills-into-rows': () => t('Judging one row changes the balloons of another.'),
  'stops-at-empty-row': () => t('It stops at the first empty row.'),
  'stray-semicolon': () => t('A semicolon straight after an if or a loop ends it too early.'),
  'string-identity': () =>
    t(
      'It compares colours with ==, which asks whether two Strings are one object. Use equals, which compares their letters.',
    ),
  'tries-off-by-one': () => t('The count of tries is off by one. Check where it starts and when it goes up.'),
  'x-y-swapped': () => t('x and y are swapped. x is the column and comes first; y is the row.'),
};
