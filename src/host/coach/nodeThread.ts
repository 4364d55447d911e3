import { Worker } from 'node:worker_threads';
import type { StartThread } from './solverThreads';

export const nodeThread =
  (script: string): StartThread =>
  (onReply) => {
    const worker = new Worker(script);
    worker.on('message', onReply).on('error', (error) => onReply({ error }));
    worker.unref();
    return { post: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
  };
