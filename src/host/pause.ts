/** Node has one of these, but the browser host does not. */
export const pause = (milliseconds: number): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));
