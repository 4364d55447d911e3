// One checker serves all of a worker's test files, as it does a whole class. Its JVMs end with the worker.
import { openChecker } from './projects';

const checker = await openChecker();

export const sharedChecker = () => checker;
