import type { HandedInFiles } from '../projects/handedInFiles';
import type { Build } from './build';
import type { Step } from './steps';

export const base64Of = (contents: string | Uint8Array): string => Buffer.from(contents).toString('base64');

/** They give a JVM a project's classes and files. */
export const loadingSteps = ({ classes }: Build, files: HandedInFiles): Step[] => [
  ...Object.entries(classes).map(([name, base64]): Step => ['class', name, base64]),
  ...[...files].map(([path, bytes]): Step => (bytes ? ['file', path, base64Of(bytes)] : ['largeFile', path])),
];
