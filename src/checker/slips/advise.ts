/** The one way to a sentence about a compile error: the compiler tries the mend, and the error has to go. */
import type { Build, CompileError } from '../java/build';
import { JavaFailed } from '../javaFailed';
import { edited, type Edit, type Span } from '../javaText';
import { SLIPS } from './allSlips';
import { holds, Site } from './site';
import type { Mend, Slip } from './slip';
import type { Trial, TrialError, TryCompiling } from './trial';

// The work is counted and not timed, so that every machine gives the same advice.
const MOST_ERRORS = 8;
const MOST_MENDS_OF_A_SLIP = 6;
const MOST_TRIALS = 40;
/** Over all trials, so that a large project gets fewer. */
const MOST_CHARACTERS = 2_000_000;
const LONGEST_FILE = 100_000;

/** javac looks for these only once all names and types are right. */
const FOUND_LAST = /missing\.ret\.stmt|might\.(not\.have|already)|unreachable|unreported\.exception|never\.thrown/;

/** `partly`: the error has gone, and others that it hid are left on other lines. */
type Success = 'wholly' | 'partly';

interface Proven extends Mend {
  readonly slip: string;
}

class OutOfTrials extends Error {}

/** The build's errors, with advice for the first few. */
export async function withAdvice(
  project: ReadonlyMap<string, string>,
  build: Build,
  tryCompiling: TryCompiling,
): Promise<CompileError[]> {
  const size = build.needed.reduce((sum, file) => sum + (project.get(file)?.length ?? 0), 0);
  let trialsLeft = Math.min(MOST_TRIALS, Math.floor(MOST_CHARACTERS / size));
  const counted: TryCompiling = (...request) =>
    trialsLeft-- > 0 ? tryCompiling(...request) : Promise.reject(new OutOfTrials());

  const advised = new Map<CompileError, CompileError>();
  for (const error of firstOfEachMethod(build.errors).slice(0, MOST_ERRORS)) {
    const text = project.get(error.file) ?? '';
    if (text.length > LONGEST_FILE) continue;
    try {
      const found = await provenMend(error, text, isolated(error, project, build), counted);
      if (found) advised.set(error, withMend(error, text, found));
    } catch (failure) {
      // javac may crash on a half-mended file. The check is worth as much without advice.
      if (failure instanceof OutOfTrials || failure instanceof JavaFailed) break;
      throw failure;
    }
  }
  return build.errors.map((error) => advised.get(error) ?? error);
}

/** A later error may be only a result of the first, and mending it would do harm. */
function firstOfEachMethod(errors: readonly CompileError[]): CompileError[] {
  // An error outside all methods may be what was left over when a broken body was cut out.
  const isFirst = (error: CompileError): boolean =>
    error ===
    errors.find(({ file, method }) => file === error.file && (!error.method || method?.from === error.method.from));
  return errors.filter((error) => !error.isOurs && isFirst(error));
}

function withMend(error: CompileError, text: string, { slip, sentence, edits, shownAt }: Proven): CompileError {
  const advice = { slip, sentence, edits };
  if (shownAt === undefined) return { ...error, advice };
  const lines = text.slice(0, shownAt).split('\n');
  return { ...error, advice, line: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

interface Isolated {
  readonly sources: ReadonlyMap<string, string>;
  /** An emptied method may lack its return, which is no error of the student's. */
  readonly isEmptied: (error: TrialError) => boolean;
}

/** The project without the errors of other methods and files, which would hide what a mend does. Every position stays. */
function isolated(error: CompileError, project: ReadonlyMap<string, string>, { errors, needed }: Build): Isolated {
  const isOwn = (file: string, body: Span): boolean =>
    file === error.file && (holds(body, error.position) || (!!error.method && holds(error.method, body.from)));
  const others = errors.flatMap(({ file, method }) => (method && !isOwn(file, method) ? { ...method, file } : []));
  const isLeftOut = (file: string): boolean =>
    file !== error.file && errors.some((other) => other.file === file && !other.method && !other.isFollowUp);
  const emptiedIn = (file: string): Edit[] =>
    others.flatMap(({ file: home, from, to }) => (home === file ? { from, to, text: '{}'.padEnd(to - from) } : []));
  const kept = needed.filter((file) => !isLeftOut(file));
  return {
    sources: new Map(kept.map((file) => [file, edited(project.get(file) ?? '', emptiedIn(file))])),
    isEmptied: ({ file, position }) => others.some((body) => body.file === file && holds(body, position)),
  };
}

async function provenMend(
  error: CompileError,
  text: string,
  { sources, isEmptied }: Isolated,
  tryCompiling: TryCompiling,
): Promise<Proven | undefined> {
  const before = await tryCompiling(sources, error);
  if (!before.errors.some((other) => isSame(other, error))) return undefined;
  const compiledText = sources.get(error.file) ?? '';
  const site = new Site(error, text, compiledText, before.meaning);

  const tryMend = async ({ edits }: Mend): Promise<Success | undefined> => {
    const after = await tryCompiling(new Map(sources).set(error.file, edited(compiledText, edits)));
    const errors = after.errors
      .map((left) => (left.file === error.file ? { ...left, position: positionBefore(edits, left.position) } : left))
      .filter((left) => !after.isParsed || !isEmptied(left));
    return successOf(site, edits, before, { ...after, errors });
  };
  const applies = ({ explains }: Slip): boolean =>
    explains.some((key) => (key === 'syntax' ? !before.isParsed : before.isParsed && key.test(error.code)));

  let partial: Map<string, Proven> | undefined;
  for (const rivals of SLIPS) {
    const bySentence = { wholly: new Map<string, Proven>(), partly: new Map<string, Proven>() };
    for (const slip of rivals.filter(applies)) {
      for (const mend of slip.mends(site).slice(0, MOST_MENDS_OF_A_SLIP)) {
        const success = bySentence.wholly.has(mend.sentence) ? undefined : await tryMend(mend);
        if (success && !bySentence[success].has(mend.sentence))
          bySentence[success].set(mend.sentence, { ...mend, slip: slip.id });
      }
    }
    if (bySentence.wholly.size > 0) return theOnlyOne(bySentence.wholly);
    if (bySentence.partly.size > 0) partial ??= bySentence.partly;
  }
  return partial && theOnlyOne(partial);
}

/** Where two mends compile and neither is likelier, any sentence would be a guess. */
const theOnlyOne = (mends: ReadonlyMap<string, Proven>): Proven | undefined =>
  mends.size === 1 ? [...mends.values()][0] : undefined;

const isSame = (a: TrialError, b: TrialError): boolean =>
  a.file === b.file && a.position === b.position && a.code === b.code;

function successOf(site: Site, edits: readonly Edit[], before: Trial, after: Trial): Success | undefined {
  const { error } = site;
  const touched = [error.position, ...edits.map(({ from }) => from)].map((at) => site.lineNumberAt(at));
  const isNearby = ({ file, position }: TrialError): boolean =>
    file === error.file && touched.includes(site.lineNumberAt(position));
  const isOld = (left: TrialError): boolean => !isSame(left, error) && before.errors.some((old) => isSame(old, left));
  if (!after.isParsed) return after.errors.every((left) => isOld(left) && !isNearby(left)) ? 'partly' : undefined;

  const wasHidden = ({ code }: TrialError): boolean =>
    !before.isParsed || (FOUND_LAST.test(code) && !FOUND_LAST.test(error.code));
  const added = after.errors.filter((left) => !isOld(left));
  if (added.length === 0) return 'wholly';
  return added.every((left) => wasHidden(left) && !isNearby(left)) ? 'partly' : undefined;
}

/** Inside an edit's own text, it is where that edit starts. */
function positionBefore(edits: readonly Edit[], position: number): number {
  let moved = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from)) {
    if (position < from + moved + text.length) return Math.min(from, position - moved);
    moved += text.length - (to - from);
  }
  return position - moved;
}
