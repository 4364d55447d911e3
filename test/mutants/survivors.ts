export const SURVIVORS = {};
