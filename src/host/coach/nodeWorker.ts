import { parentPort } from 'node:worker_threads';
import { serve, type Request } from '../../solver/jobs';

parentPort?.on('message', (request: Request) => serve(request, (reply) => parentPort?.postMessage(reply)));
