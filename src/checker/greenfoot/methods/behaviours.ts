/** The ways to go wrong that several methods share. */
import { isTransposed, sameScene } from '../comparing';
import type { Behaviour, Observation } from '../methodRecord';
import { edit, isPlayed, type Scene } from '../scene';

export const expectedAfter = ({ finding, seen }: Observation): Scene =>
  finding?.kind === 'board' ? finding.expected : seen.after;

/** One scene, with the pegs and balloons of some rows taken from another. */
export const withRowsOf = (scene: Scene, other: Scene, isTaken: (y: number) => boolean): Scene =>
  edit(
    scene,
    (item) => isPlayed(item) && isTaken(item.y),
    other.items.filter((item) => isPlayed(item) && isTaken(item.y)),
  );

export const leavesAlone =
  (firstLeftAlone: (scene: Scene) => number): Behaviour =>
  (observation) => {
    const { scene } = observation.call;
    const first = firstLeftAlone(scene);
    return sameScene(
      withRowsOf(expectedAfter(observation), scene, (y) => y >= first),
      observation.seen.after,
    );
  };

export const skipsLastRow = leavesAlone(({ edition }) => edition.rows);

export const swapsXAndY: Behaviour = ({ finding, call }) =>
  !finding ||
  (finding.kind === 'board' && isTransposed(finding.expected, finding.actual)) ||
  (finding.kind === 'save' && finding.written !== undefined && isTransposed(call.scene, finding.written));

export const leavesFileEmpty: Behaviour = ({ finding, seen }) => !finding || seen.read === '';

export const appendsToFile: Behaviour = ({ call, seen, finding }) =>
  !finding || (!!call.file?.text && seen.read.startsWith(call.file.text) && seen.read.length > call.file.text.length);
