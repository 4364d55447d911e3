/** What the side bar offers for a method, one hint at a time. */
import type { AssignedMethod, Assignment } from '../assignment';
import { consoleMethod } from './consoleMethods';
import { greenfootHints } from './greenfootMethods';
import { runsOf, withCode, type Run } from './markdown';

export function hintsFor(assignment: Assignment, method: AssignedMethod): Run[][] {
  if (!assignment.givesHints) return [];
  const ours = (): string[] =>
    assignment.lab === 'greenfoot' ? greenfootHints(assignment, method) : consoleMethod(method).hints(assignment);
  return (method.hints?.map(withCode) ?? ours()).map(runsOf);
}
