/** What the source alone says about a required method. */
import { placeholderOf, spellingsOf } from '../assignment';
import { nearWord } from '../formats/nearWord';
import type { Build, ClassOutline, CompileError, MethodOutline, SourceLine } from './java/build';
import type { Lab, LabMethod } from './labDefinition';
import type { Outcome } from './result';

export const classNamed = ({ outlines }: Build, name: string): ClassOutline | undefined =>
  outlines.find((outline) => outline.name === name);

export function declarationOf(build: Build, method: LabMethod): MethodOutline | undefined {
  // From Java 25 on, main may do without its arguments.
  const fits = ({ parameters }: MethodOutline): boolean =>
    parameters.length === method.parameters || (method.name === 'main' && parameters.length === 0);
  const declared = classNamed(build, method.owner)?.methods.filter(fits) ?? [];
  return spellingsOf(method).flatMap((spelling) => declared.filter(({ name }) => name === spelling))[0];
}

/** What the student probably meant for a method that is not there. */
function nearMiss(lab: Lab, build: Build, method: LabMethod): MethodOutline | undefined {
  const taken = lab.methods.map((other) => declarationOf(build, other));
  const others = classNamed(build, method.owner)?.methods.filter((found) => !taken.includes(found)) ?? [];
  const name = nearWord(
    method.name,
    others.map((found) => found.name),
  );
  return others.find((found) => found.name === name);
}

export function placeOf(lab: Lab, build: Build, method: LabMethod): SourceLine | undefined {
  const owner = classNamed(build, method.owner);
  const found = declarationOf(build, method) ?? nearMiss(lab, build, method);
  return owner && found && { file: owner.file, line: found.line };
}

export const doesNotCompile = (error: CompileError, isOwn = false): Outcome => ({
  status: isOwn ? 'failed' : 'notChecked',
  finding: { kind: 'compile', error, isOwn },
  cause: isOwn ? 'compile-error' : undefined,
  where: error,
});

/** The outcome of a method that has no body to run. Undefined if it has one, or may inherit one. */
export function outcomeOfUnwritten(lab: Lab, build: Build, method: LabMethod): Outcome | undefined {
  const { errors, dropped } = build;
  const [firstError] = errors;
  const declaration = declarationOf(build, method);
  if (firstError && Object.keys(build.classes).length === 0) return doesNotCompile(firstError);
  if (!classNamed(build, method.owner)) {
    const isDropped = firstError && dropped.length > 0;
    if (isDropped) return doesNotCompile(firstError);
    return { status: build.mayHideClasses ? 'notChecked' : 'notStarted', finding: { kind: 'noClass' } };
  }
  if (!declaration) return undefined;
  const error = errors.find(({ method: host }) => host?.owner === method.owner && host.line === declaration.line);
  if (error) return doesNotCompile(error.isFollowUp ? (firstError ?? error) : error, !error.isOurs);
  const isStarter = declaration.statements?.every(
    (statement) =>
      (method.added ? statement === placeholderOf(method.added) : isConstantReturn(statement)) ||
      lab.providedLines.test(statement),
  );
  return isStarter ? { status: 'notStarted', finding: { kind: 'starter' } } : undefined;
}

const isConstantReturn = (statement: string): boolean => /^(return( -?\d+| null| false| true)?)?;$/.test(statement);

/** For a method that its class does not declare, and that is wrong or absent when inherited. */
export function outcomeOfUndeclared(lab: Lab, build: Build, method: LabMethod): Outcome {
  const near = nearMiss(lab, build, method);
  const [error] = build.errors;
  // A repair after a misplaced brace may have taken the method with it. An inherited one may need a file that was dropped.
  const mayBeThere = error?.file === classNamed(build, method.owner)?.file || build.dropped.length > 0;
  if (!near && error && mayBeThere) return doesNotCompile(error);
  const isMisspelt = near !== undefined && near.name !== method.name;
  const absent = build.mayHideClasses ? 'notChecked' : 'notStarted';
  return {
    status: !near ? absent : isMisspelt || lab.hasFixedSignatures ? 'failed' : 'notChecked',
    finding: {
      kind: 'noMethod',
      parameters: method.parameters,
      near: near && { name: near.name, parameters: near.parameters.length },
    },
    cause: isMisspelt ? 'misspelt-name' : undefined,
  };
}
