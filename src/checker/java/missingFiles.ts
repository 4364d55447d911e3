/** Students often hand in only the files that they have edited. */
import { className, HANDOUT_CLASSES } from '../../assignment';
import { codeAlone } from '../javaText';
import type { Project } from '../projects/project';
import { classNameOf } from '../projects/sources';
import type { CompileError } from './build';

/** What javac says of a class that is not there, and of all that was to be inherited from it. */
export const mayComeFromMissingFile = ({ code }: CompileError): boolean =>
  /cant\.resolve|doesnt\.exist|does\.not\.override/.test(code);

/** The files of the starter that the project lacks. There are none unless javac has looked for one of them. */
export function missingStarterFiles({ assignment, sources }: Project, errors: readonly CompileError[]): string[] {
  const unknown = errors
    .filter(mayComeFromMissingFile)
    .map(({ message }) => /(?:symbol: \w+|package) (\w+)/.exec(message)?.[1]);
  const classes = [
    ...HANDOUT_CLASSES[assignment.lab].map((name) => className(assignment, name)),
    ...(assignment.lab === 'greenfoot' ? assignment.pegs.map(({ name }) => name) : []),
  ];
  if (!classes.some((name) => unknown.includes(name))) return [];
  const present = new Set(
    [...sources].flatMap(([path, source]) => [
      classNameOf(path),
      ...Array.from(codeAlone(source).matchAll(/\b(?:class|enum|interface|record)\s+(\w+)/g), ([, name]) => name),
    ]),
  );
  const missing = classes.filter((name) => !present.has(name));
  return missing.some((name) => unknown.includes(name)) ? missing.map((name) => `${name}.java`) : [];
}
