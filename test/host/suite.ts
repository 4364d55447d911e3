import './commands';
import './files';
import './saving';
import './virtualFiles';
import './saveEditor';
import './asWritten';
import './coach';
import './records';
import './editions';
import './labs';

export { runInEditor as run } from './harness';
