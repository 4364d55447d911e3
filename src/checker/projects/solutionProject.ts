import type { Assignment } from '../../assignment';
import type { Project } from './project';

/** The teacher's solution, as a project to compile. Undefined if it is not at hand. */
export function solutionProject(assignment: Assignment): Project | undefined {
  if (assignment.lab !== 'greenfoot' || !assignment.solution) return undefined;
  return {
    lab: assignment.lab,
    assignment,
    folder: '',
    root: '',
    sources: new Map(Object.entries(assignment.solution)),
    legacyFiles: new Set(),
    hugeFiles: [],
    files: [],
    isBesideMarker: () => true,
    readHandedIn: () => Promise.resolve(new Map()),
  };
}
