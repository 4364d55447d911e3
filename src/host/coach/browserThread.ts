import type { Reply, Request } from '../../solver/jobs';
import type { StartThread } from './solverThreads';

// The DOM's types would let any host file use the DOM, so the little that is needed is declared here.
declare class Worker {
  constructor(url: string);
  onmessage: (event: { data: Reply }) => void;
  onerror: (event: { message?: string }) => void;
  postMessage(request: Request): void;
  terminate(): void;
}

export const browserThread =
  (url: string): StartThread =>
  (onReply) => {
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onReply({ error: message ?? url });
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  };
