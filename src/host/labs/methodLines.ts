import { Range } from 'vscode';
import { spellingsOf, type AssignedMethod } from '../../assignment';

/** Where a method's name stands, near enough for a lens or a test's icon, which must not wait for a JDK. */
export function methodRange(source: string, method: Pick<AssignedMethod, 'name' | 'aliases'>): Range | undefined {
  const declaration = new RegExp(`^([^/*=(]*[\\w>\\]] +)(${spellingsOf(method).join('|')}) *\\([^;]*?(\\{|$)`);
  for (const [line, text] of source.split('\n').entries()) {
    const [, before, name = ''] = (text.includes('(') && text.length < 500 && declaration.exec(text.trimEnd())) || [];
    if (before && !/\b(return|else)\b/.test(before))
      return new Range(line, before.length, line, before.length + name.length);
  }
  return undefined;
}

/** Where to start typing: the placeholder of a method that has not been started, else its name. */
export function bodyOf(source: string, method: Pick<AssignedMethod, 'name' | 'aliases'>): Range | undefined {
  const name = methodRange(source, method);
  const line = name ? name.start.line + 1 : -1;
  const next = source.split('\n')[line]?.trimEnd() ?? '';
  return next.includes('// TODO') ? new Range(line, next.search(/\S/), line, next.length) : name;
}
