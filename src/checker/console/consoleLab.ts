import { className, isDialogueOnly, markedMethods, type ConsoleAssignment } from '../../assignment';
import { times } from '../../core/values';
import { classNamed } from '../declarations';
import type { Build } from '../java/build';
import type { Lab, Subject } from '../labDefinition';
import type { Note } from '../result';
import { codeFrom, guessesMayRepeat } from './codes';
import { GAME, ROW_METHODS } from './consoleMethods';
import type { ConsoleInput } from './findings';
import { checkGame } from './gameCheck';
import { rowsForGame } from './gameSetup';
import { LINE_EACH, linesToType, openingLines } from './inputStyles';
import { allCases, coveringCases, repeatsFor } from './rowCases';
import { checkRowMethod } from './rowChecks';
import { questionOfCall, rowClassOf } from './rowClass';

export const consoleLab = (assignment: ConsoleAssignment): Lab => ({
  assignment,
  methods: markedMethods(assignment).map((method) => {
    const ofRows = ROW_METHODS[method.id];
    return {
      ...method,
      check: ofRows ? checkRowMethod(assignment, ofRows) : (subject) => checkGame(assignment, subject),
    };
  }),
  classes: (isDialogueOnly(assignment) ? ['Game'] : ['RowOfColors', 'Game']).map((name) => className(assignment, name)),
  hasFixedSignatures: false,
  providedLines: /^$/,
  provided: [],

  warmUp() {
    for (const method of markedMethods(assignment).flatMap(({ id }) => ROW_METHODS[id] ?? [])) {
      coveringCases(assignment, method, repeatsFor(assignment, method.counts));
      allCases(assignment, method, repeatsFor(assignment, method.counts));
    }
  },

  notes: (build, _, subject) => Promise.resolve(isDialogueOnly(assignment) ? [] : notesOn(assignment, build, subject)),

  exampleInput: ({ id }, name) => exampleInput(assignment, id, name),

  async record(input, subject, cause) {
    if (input.kind === 'row') {
      const rows = rowClassOf(assignment, cause === 'string-identity' ? 'typed' : 'lenient');
      const asked = await subject.askRows(rows, { ...questionOfCall(input), isRecorded: true });
      return { ...asked, returned: asked.last };
    }
    const [seed, typed] = input.kind === 'game' ? [input.seed, [...input.typed]] : [0, []];
    const owner = input.kind === 'game' ? input.owner : className(assignment, 'Game');
    const game = { owner, seed, rows: rowsForGame(assignment, subject) };
    const played = await subject.play({ ...game, isRecorded: true, nextLine: () => typed.shift() });
    // A game may end with System.exit.
    return played.trouble?.kind === 'exit' ? { ...played, trouble: undefined } : played;
  },
});

/** The handout asks for tests and a static method, but neither can be marked by running the code. */
function notesOn(assignment: ConsoleAssignment, build: Build, subject: Subject): Note[] {
  const notes: Note[] = [];
  const rows = classNamed(build, className(assignment, 'RowOfColors'));
  const game = classNamed(build, className(assignment, 'Game'));
  const started = markedMethods(assignment).flatMap(({ id }) => (subject.isStarted(id) ? id : []));
  const tests = rows?.methods.find(({ name }) => name === 'main');
  if (rows && started.some((id) => ROW_METHODS[id]) && (!tests || tests.statements?.length === 0))
    notes.push({ kind: 'noTestsInMain', name: rows.name, mayCostMarks: assignment.byHand.length > 0 });
  const isUsedHelper = ({ name, isStatic }: { name: string; isStatic: boolean }): boolean =>
    isStatic && name !== 'main' && game?.calls.some((call) => call.name === name) === true;
  if (game && started.includes(GAME) && !game.methods.some(isUsedHelper))
    notes.push({ kind: 'noStaticMethod', name: game.name, mayCostMarks: assignment.byHand.length > 0 });
  return notes;
}

export function exampleInput(assignment: ConsoleAssignment, id: string, name: string): ConsoleInput {
  const { length, pegs, dialogue } = assignment;
  const counts = ROW_METHODS[id]?.counts;
  const row = codeFrom(assignment, 0);
  const mayRepeat = guessesMayRepeat(assignment);
  if (counts) {
    const other = mayRepeat ? times(length, (place) => Math.floor(place / 2) % pegs.length) : row.toReversed();
    return { kind: 'row', name, counts, pegs, row, argument: counts === 'color' ? [0] : other };
  }
  const separator = dialogue?.separator ?? LINE_EACH;
  const guess = linesToType(assignment, separator, mayRepeat ? row.with(1, 0) : row);
  return {
    kind: 'game',
    owner: className(assignment, 'Game'),
    seed: 0,
    typed: [...openingLines(assignment, separator, 0), ...guess],
  };
}
