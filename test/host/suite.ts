import './commands';
import './files';
import './saveEditor';

export { runAll as run } from './harness';
