import './commands';
import './files';

export { runAll as run } from './harness';
