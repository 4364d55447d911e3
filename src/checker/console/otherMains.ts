/** A game that does not pass from the main that the task names gets its chance from each other main. */
import { className, fullName, methodOf } from '../../assignment';
import type { StudentFile } from '../projects/files';
import type { Project } from '../projects/project';
import { textOf } from '../projects/sources';
import type { MethodResult, Report } from '../result';
import { exampleInput } from './consoleLab';
import { GAME } from './consoleMethods';
import { outcomeOfFault } from './findings';
import { mainsIn, mainsOf, startedFrom, usesGameClass, type Main } from './mains';

/** Any more are named, and left to a person. */
const MOST_TRIED = 6;

/** Undefined for the Greenfoot lab, and where the game is not marked. */
const gameResultIn = ({ assignment, results }: Report): MethodResult | undefined =>
  assignment.lab === 'console' ? results.find(({ name }) => name === fullName(methodOf(assignment, GAME))) : undefined;

const hasReadInput = ({ input }: MethodResult): boolean => input?.kind === 'game' && input.typed.length > 0;

/** Whether the game's own main has shown no game at all, so that another may be the one that the student means. */
const showsNoGame = (result: MethodResult): boolean =>
  result.status !== 'passed' && result.finding?.kind !== 'compile' && !hasReadInput(result);

/** The game's result becomes a question for a person. */
function inDoubt(report: Report, game: MethodResult, files: readonly string[]): Report {
  const { name, part, bonus, worth, declared, standIns } = game;
  const outcome = outcomeOfFault(
    { kind: 'otherMain', files: [...new Set(files)] },
    className(report.assignment, 'Game'),
  );
  const doubted = { name, part, bonus, worth, declared, standIns, ...outcome };
  return { ...report, results: report.results.map((result) => (result === game ? doubted : result)) };
}

/** Two files may declare one class, and the compiler would choose between them by their names. */
function withOnlyThis({ owner, file }: Main, project: Project): Project {
  const isTwin = ([path, source]: [string, string]): boolean =>
    path !== file && new RegExp(`^\\s*(\\w+\\s+)*class\\s+${owner.replaceAll('$', '\\$')}\\b`, 'm').test(source);
  return startedFrom({ ...project, sources: new Map([...project.sources].filter((entry) => !isTwin(entry))) }, owner);
}

/** `report` is the project's own, and `check` makes another. */
export async function withOtherMains(
  project: Project,
  report: Report,
  check: (project: Project) => Promise<Report>,
): Promise<Report> {
  const own = gameResultIn(report);
  if (!own || !(showsNoGame(own) || (own.status === 'failed' && hasReadInput(own)))) return report;
  const game = className(project.assignment, 'Game');
  const mains = mainsOf(project).filter(({ owner, file }) => owner !== game || file !== own.declared?.file);
  const unsettled = mains.slice(MOST_TRIED);
  let failing: Report | undefined;
  for (const main of mains.slice(0, MOST_TRIED)) {
    const other = await check(withOnlyThis(main, project));
    const tried = gameResultIn(other);
    if (!tried || other.assignment.lab !== 'console') continue;
    // The debugger learns from the input where the game starts.
    const input = tried.input ?? exampleInput(other.assignment, GAME, 'main');
    // Which of two games is the student's answer is for a person to say.
    const mayCount = showsNoGame(own) && main.owner !== game;
    // The other methods' results come along, since a working game can show that their use of == is safe.
    const counted: Report = {
      ...other,
      assignment: report.assignment,
      results: other.results.map((result) => (result === tried ? { ...tried, name: own.name, input } : result)),
      // A static method was looked for beside the wrong main.
      notes: [
        ...report.notes.filter(({ kind }) => kind !== 'noStaticMethod'),
        { kind: 'startedFrom', name: main.owner },
      ],
    };
    if (tried.status === 'passed') return mayCount ? counted : inDoubt(report, own, [main.file]);
    const startsGame = usesGameClass(project, main);
    const isNoGame =
      tried.finding?.kind === 'readsNothing' ||
      tried.finding?.kind === 'starter' ||
      (tried.finding?.kind === 'trouble' && tried.status === 'failed' && !hasReadInput(tried) && !startsGame);
    if (isNoGame || !showsNoGame(own)) continue;
    if (mayCount && tried.status === 'failed' && (startsGame || tried.finding?.kind === 'verdict')) failing ??= counted;
    else unsettled.push(main);
  }
  if (unsettled.length === 0) return failing ?? report;
  return inDoubt(
    report,
    own,
    unsettled.map(({ file }) => file),
  );
}

/** For sources that were handed in, but are no part of the project. A main among them cannot be tried. */
export async function withMainsOutside(report: Report, outside: readonly StudentFile[]): Promise<Report> {
  const game = gameResultIn(report);
  if (!game || game.status === 'notChecked' || !showsNoGame(game)) return report;
  const files: string[] = [];
  for (const file of outside) if (mainsIn(file.path, await textOf(file)).length > 0) files.push(file.path);
  return files.length > 0 ? inDoubt(report, game, files) : report;
}
