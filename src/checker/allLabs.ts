import type { Assignment } from '../assignment';
import { consoleLab } from './console/consoleLab';
import { greenfootLab } from './greenfoot/greenfootLab';
import type { Lab } from './labDefinition';

const labs = new WeakMap<Assignment, Lab>();

/** A lab works out its boards once, and a whole class shares them. */
export function labOf(assignment: Assignment): Lab {
  const lab =
    labs.get(assignment) ?? (assignment.lab === 'greenfoot' ? greenfootLab(assignment) : consoleLab(assignment));
  labs.set(assignment, lab);
  return lab;
}
