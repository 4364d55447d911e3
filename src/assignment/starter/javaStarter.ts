import type { Assignment } from '../assignment';
import { consoleClasses } from './consoleJava';
import { greenfootClasses } from './greenfootJava';
import { withTaskComments } from './taskComments';

/** The starter's Java files, by their names. */
export function javaStarter(assignment: Assignment): Map<string, string> {
  const classes = assignment.lab === 'greenfoot' ? greenfootClasses(assignment) : consoleClasses(assignment);
  return new Map(classes.map((java) => [`${java.name}.java`, withTaskComments(assignment, java)]));
}
