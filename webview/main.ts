import type { HostMessage } from '../src/protocol';
import { AppElement } from './app';
import { dropSecondClicks } from './play/doubleClick';
import { restoreFocusOnReturn } from './shared/focus';
import { send } from './shared/host';

const app = document.body.appendChild(new AppElement());
window.addEventListener('message', (event: MessageEvent<HostMessage>) => app.receive(event.data));
dropSecondClicks();
restoreFocusOnReturn(() => app.focus());
send({ type: 'ready' });
