/** What the host and the webview say to each other. The webview draws views and sends intents. */
import type { Bundle } from '../l10n';
import type { MismatchView, PreviewView, StatisticsView } from './boardViews';
import type { LabView } from './labViews';
import type { LiveView } from './liveViews';
import type { PlayPatch, PlayScreen } from './patches';

export type { Cell } from '../core/cells';
export type { Code, Peg, Pegs } from '../core/code';
export type { Figure } from '../core/figures';
export type { Row } from '../core/game';
export type { Judge, Mark, Marks } from '../core/judges';
export type { Rules } from '../core/rules';
export type * from './boardCommands';
export type * from './boardViews';
export type * from './coachViews';
export type * from './endingViews';
export type * from './intents';
export type * from './labViews';
export type * from './liveViews';

export type Screen =
  | PlayScreen
  | { type: 'preview'; view: PreviewView }
  | { type: 'mismatch'; view: MismatchView }
  | { type: 'statistics'; view: StatisticsView }
  | { type: 'live'; view: LiveView }
  | { type: 'lab'; view: LabView };

/** The webview answers each screen or patch with `drawn`, and `awaitKeyboard` with `hasKeyboard` once it has. */
export type HostMessage =
  | Screen
  | PlayPatch
  | { type: 'strings'; bundle: Bundle }
  | { type: 'focus' }
  | { type: 'awaitKeyboard'; question: number; shouldTake: boolean };
