import { workspace, type Uri } from 'vscode';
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

/** The script is read through the editor, because not every place an extension is installed in has a URL. */
export function browserThread(script: Uri): StartThread {
  let url: string | undefined;
  return (onReply) => {
    const fail = (error: unknown): void =>
      onReply({ error: error instanceof Error ? error : new Error(String(error)) });
    const started = (async () => {
      url ??= URL.createObjectURL(new Blob([await workspace.fs.readFile(script)], { type: 'text/javascript' }));
      const worker = new Worker(url);
      worker.onmessage = ({ data }) => onReply(data);
      worker.onerror = ({ message }) => fail(message);
      return worker;
    })();
    return {
      post: (request) => void started.then((worker) => worker.postMessage(request), fail),
      stop: () => void started.then((worker) => worker.terminate(), fail),
    };
  };
}
