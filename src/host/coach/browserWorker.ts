import { serve, type Reply, type Request } from '../../solver/jobs';

declare const self: { onmessage: (event: { data: Request }) => void; postMessage(reply: Reply): void };

self.onmessage = ({ data }) => serve(data, (reply) => self.postMessage(reply));
