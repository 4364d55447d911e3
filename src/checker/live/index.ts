/** A student's code, kept running, and recordings of its calls. */
export { likeliestStart, startedFrom } from '../console/mains';
export { INITIALIZE, worldClass } from '../greenfoot/edition';
export { saveText } from '../greenfoot/effects';
export { differingCells, sameScene } from '../greenfoot/comparing';
export * from '../greenfoot/scene';
export type { PlayedGame, Sighting } from '../java/playedGame';
export type { RunningProject } from '../java/runningProject';
export { THE_WORLD, type World } from '../studentCode';
export { LiveWorld, type Effect } from './liveWorld';
export * from './methods';
export { isMirrored, type ProjectFiles } from './mirror';
export { RETURNED, type Frame, type Recording } from './recording';
export { projectFor, recordMethod } from './recordMethod';
export { recordTest, type RecordedTest, type Test } from './recordTest';
export { methodAt, type SourceMethod } from './sourceMethods';
export { Replay, type Motion } from './replay';
export { type Actor, type WorldState } from './worldState';
export { evaluate, isTrue } from './evaluate';
