/** Why there are no results at all: no JDK, no project, a bad assignment or a file past a limit. Its message is for the user. */
export class CannotCheck extends Error {}
