/** A moment as the reader's own language writes it. */
export const dateAndTime = (time: number | string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
