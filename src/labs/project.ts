import { declarationsIn, nearestTo, type Declaration } from './javaSource';
import type { Lab, LabMethod } from './lab';

/** Greenfoot, too, takes only files named like a class: "Judge copy.java" is no part of a project. */
export const isSourceName = (name: string): boolean => /^[A-Za-z_$][\w$]*\.java$/.test(name);

/** A student's Java files, by name, read as one of the labs. */
export class Project {
  private readonly declared = new Map<string, Declaration[]>();

  constructor(
    readonly lab: Lab,
    readonly sources: ReadonlyMap<string, string>,
  ) {
    for (const owner of new Set(lab.methods.map((method) => method.owner))) {
      this.declared.set(owner, declarationsIn(sources.get(`${owner}.java`) ?? '', owner));
    }
  }

  /** Other years' assignments have a MastermindWorld too, with other pegs and rules. */
  get isOtherEdition(): boolean {
    return this.lab.id === 'greenfoot' && ![...this.sources].some(([name, text]) => /Wombat/.test(name + text));
  }

  declarationOf({ owner, name, alias, parameters }: LabMethod): Declaration | undefined {
    const fitting = this.declared.get(owner)?.filter((found) => found.parameters.length === parameters);
    return fitting?.find((found) => found.name === name) ?? fitting?.find((found) => found.name === alias);
  }

  /** What the student probably meant for a method that is not there. */
  nearMiss(method: LabMethod): Declaration | undefined {
    const taken = this.lab.methods.map((other) => this.declarationOf(other));
    return nearestTo(method.name, this.declared.get(method.owner)?.filter((found) => !taken.includes(found)) ?? []);
  }

  /** The source with a call to labchecker.Hook at the start of each required method. No line changes its number. */
  hooked(file: string): string {
    const hooks = this.lab.methods.flatMap((method, index) => {
      const declaration = `${method.owner}.java` === file ? this.declarationOf(method) : undefined;
      return declaration ? [{ at: declaration.body, text: hookFor(declaration, index) }] : [];
    });
    return hooks
      .sort((a, b) => b.at - a.at)
      .reduce((source, { at, text }) => source.slice(0, at) + text + source.slice(at), this.sources.get(file) ?? '')
      .replace(PACKAGE, (line) => ' '.repeat(line.length));
  }
}

/** Eclipse and NetBeans add one. Without it the classes are where the checker looks for them. */
const PACKAGE = /^[ \t]*package [\w. ]+;/m;
const HOOK = /if \(labchecker\.Hook\.isReplaced.*?; \}/g;

export const withoutHooks = (text: string): string => text.replace(HOOK, '');

function hookFor({ returns, isStatic, parameters }: Declaration, index: number): string {
  const answer = `labchecker.Hook.answer(${index}, ${isStatic ? 'null' : 'this'}, ${parameters[0] ?? 'null'})`;
  const body = { void: `${answer}; return`, int: `return ${answer}` }[returns];
  return body ? `if (labchecker.Hook.isReplaced(${index})) { ${body}; }` : '';
}
