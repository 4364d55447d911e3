/** Hears what share of a job's time has passed, roughly. */
export type Report = (done: number) => void;

/** Lets one step report from 0 to 1, as its share of a larger job. */
export const during = (report: Report | undefined, from: number, share: number): Report | undefined =>
  report && ((done) => report(from + done * share));

/** Each report is a message between threads and a redrawn page. */
const MILLISECONDS_APART = 333;

/** Passes on the reports that show an advance, however small, at most three a second. */
export function throttled(report: Report): Report {
  let reported = 0;
  let due = 0;
  return (done) => {
    if (done <= reported || Date.now() < due) return;
    due = Date.now() + MILLISECONDS_APART;
    report((reported = done));
  };
}
