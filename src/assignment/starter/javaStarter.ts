import type { Assignment } from '../assignment';
import { consoleClasses } from './consoleJava';
import { greenfootClasses } from './greenfootJava';

/** The starter's Java files, by their names. */
export function javaStarter(assignment: Assignment): Map<string, string> {
  const classes = assignment.lab === 'greenfoot' ? greenfootClasses(assignment) : consoleClasses(assignment);
  return new Map(classes.map(({ name, source }) => [`${name}.java`, source]));
}
