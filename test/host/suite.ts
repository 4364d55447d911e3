import './commands';
import './files';
import './saving';
import './virtualFiles';
import './saveEditor';
import './coach';
import './records';
import './editions';
import './labs';

export { runAll as run } from './harness';
