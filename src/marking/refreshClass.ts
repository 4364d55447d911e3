/** All that can be done to a marked class without running any code. Each starts from the files as they are now. */
import type { TeacherFiles } from './answers';
import type { ClassFolder } from './classFolder';
import { confirmedOnTime, withGradebook } from './classList';
import { convertOldClasses } from './convert/convert';
import { decide, rowAsSeen, type Change, type SeenRow } from './decisions/decide';
import { settle } from './decisions/settle';
import { exportedGradebook, type WantedColumn } from './gradebookColumn';
import { mainLabOf } from './markedClass';
import { writeOutputs, type Written } from './outputs';
import type { PageAssets } from './pages/page';
import { ClassStore } from './store/classStore';

export type TeacherAction =
  | ({ readonly kind: 'decide' } & Change)
  | ({ readonly kind: 'keep' } & SeenRow)
  | { readonly kind: 'onTime'; readonly rows: readonly SeenRow[] }
  | ({ readonly kind: 'gradebook' } & WantedColumn);

/** Without an action it only looks, which replaces no file unless a mark or a decision has changed. */
export function refreshClass(
  folder: ClassFolder,
  files: TeacherFiles,
  assets: PageAssets,
  action?: TeacherAction,
): Promise<Written> {
  return folder.exclusively(async () => {
    await convertOldClasses(folder, files);
    const store = await ClassStore.open(folder);
    // First what a spreadsheet has changed, so that the history does not put it down to the report.
    const before = await settle(store);
    if (!action) return writeOutputs(store, before, assets, false);
    switch (action.kind) {
      case 'decide':
        await decide(store, action);
        break;
      case 'keep':
        rowAsSeen(before.rows, action);
        break;
      case 'onTime': {
        const seen = new Set(action.rows.map((row) => rowAsSeen(before.rows, row).listed));
        await store.save({
          students: before.students.flatMap((listed) => (seen.has(listed) ? confirmedOnTime([listed]) : listed)),
        });
        break;
      }
      case 'gradebook':
        await store.save(
          withGradebook(
            store.stored,
            store.withoutOwnMarks(exportedGradebook(action, mainLabOf(before), before.answers)),
          ),
        );
    }
    const final = await settle(store, { where: 'report', kept: action.kind === 'keep' ? action.key : undefined });
    return writeOutputs(store, final, assets, action.kind === 'gradebook');
  });
}
