/** The file by which each lab's folder is recognised. The manifest's activation events name them too. */
export const MARKERS = { greenfoot: 'MastermindWorld.java', console: 'RowOfColors.java' } as const;
