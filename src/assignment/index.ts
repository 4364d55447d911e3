/** An edition of a lab as a value. It needs neither Node nor the editor. */
export * from './assignment';
export { CannotCheck } from './cannotCheck';
export { dialoguePattern } from './conflicts';
export * from './countLabels';
export * from './greenfootRules';
export * from './handouts';
export { headingKey } from './headingKey';
export {
  editionFrom,
  filesForStudents,
  filesOfEdition,
  loadAssignment,
  loadEdition,
  pathInStarter,
  type Edition,
  type ListBeside,
  type ReadBeside,
} from './loadAssignment';
export * from './markers';
export * from './newMethods';
export { valuesOf } from './parameterValues';
export { parseAssignment, type AssignmentProblem } from './parseAssignment';
export { readJavaSources, type JavaSources } from './javaSources';
export { consoleKinds, rulesOf } from './rulesOf';
export * from './typedSecret';
export { groupTexts } from './verdictGroups';
