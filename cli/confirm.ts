import { createInterface } from "node:readline/promises";

/** Asks at the terminal. Anything but yes is no, and so is closing the input. */
export async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((answered) => {
    terminal
      .once("close", () => answered("no"))
      .question(`${question} [y/N] `)
      .then(answered, () => {});
  });
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
