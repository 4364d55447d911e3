import { WITH_MOTION, Workbench } from '../editor/workbench.mjs';

/**
 * Each measurement has a browser of its own. Chromium frees closed windows and large boards some seconds later, in one
 * pause of up to 200 ms, which would be blamed on whichever key was pressed then.
 */
export async function inNewEditor(options, measure) {
  const editor = await Workbench.start({ context: WITH_MOTION, ...options });
  try {
    return await measure(editor);
  } finally {
    await editor.stop();
  }
}
