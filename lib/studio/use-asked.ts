import { useEffect, useState } from "react";
import type { Answered } from "./worker/watch";

/**
 * Asks `question` whenever one of `inputs` changes, after a pause. While `pending`, the answer is the one for
 * `answeredInputs`. For arguments too large for `useQuery`, which keys a query by their text.
 */
export function useAsked<Data>(
  question: () => Promise<Data>,
  inputs: unknown[],
  pauseMs = 0,
): Answered<Data> & { answeredInputs: unknown[] } {
  const [answer, setAnswer] = useState<{ data?: Data; error?: string; answeredInputs: unknown[] }>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: the inputs stand for the question
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const outcome = await question().then(
        (data) => ({ data }),
        (error: Error) => ({ error: error.message }),
      );
      if (isCurrent) setAnswer({ ...outcome, answeredInputs: inputs });
    }, pauseMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [...inputs]);

  if (!answer) return { pending: true, answeredInputs: [] };
  return { ...answer, pending: inputs.some((input, i) => input !== answer.answeredInputs[i]) };
}
