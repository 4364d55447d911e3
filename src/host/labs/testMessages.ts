import { Location, MarkdownString, Range, TestMessage, type TestItem } from 'vscode';
import type { MethodResult } from '../../checker';
import { boardsOf, causeSentence, comparisonOf, messageOf, withoutControls } from '../../checker/render';
import { t } from '../../l10n';
import type { OpenLab } from './folders';

/** Markdown wraps where a string would not. It quotes the student's output, so all punctuation is escaped. */
function explanation(result: MethodResult): MarkdownString {
  const escaped = withoutControls(messageOf(result)).replace(/[!-/:-@[-`{-~]/g, '\\$&');
  const printed = result.printed?.trim()
    ? `\n\n${t('It printed:')}\n\n${withoutControls(result.printed).replace(/^/gm, '    ')}`
    : '';
  return new MarkdownString(escaped.replaceAll('\n', '\n\n') + printed);
}

/** VS Code shows only the difference of a message that has one, so the explanation is a message of its own. */
export function testMessages(lab: OpenLab, { uri, range }: TestItem, result: MethodResult): TestMessage[] {
  const { where, finding } = result;
  const comparison = comparisonOf(finding);
  const messages = [new TestMessage(explanation(result))];
  const title = result.cause ? causeSentence(result.cause, result.input) : t('Expected and Actual');
  if (comparison) messages.push(TestMessage.diff(title, comparison.expected, comparison.actual));
  const location = where
    ? new Location(lab.sourceUri(where.file), new Range(where.line, 0, where.line, 0))
    : uri && range && new Location(uri, range);
  return messages.map((message) =>
    Object.assign(message, { location, contextValue: boardsOf(result) && 'mastermind.boards' }),
  );
}
