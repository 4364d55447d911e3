import './commands';
import './files';
import './saveEditor';
import './coach';

export { runAll as run } from './harness';
