import { workspace } from 'vscode';
import { JUDGES, type Judge } from '../core/judges';
import type { Problem } from '../core/problem';
import type { Result } from '../core/result';
import { parseRules, type Rules } from '../core/rules';
import { isOneOf } from '../core/values';

export const setting = (name: string): unknown => workspace.getConfiguration('mastermind').get(name);

export function defaultJudge(): Judge {
  const judge = setting('defaultJudge');
  return isOneOf(JUDGES, judge) ? judge : 'nice';
}

export function defaultRules(): Result<Rules, Problem> {
  const name = setting('defaultRules') ?? 'animals';
  return parseRules(name === 'custom' ? setting('customRules') : name);
}
