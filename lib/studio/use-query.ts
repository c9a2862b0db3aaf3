import { useCallback, useState, useSyncExternalStore } from "react";
import type { Lane } from "./worker/ask";
import type { ArgsOf, QueryName, ResultOf } from "./worker/queries";
import { type Answered, answerTo, keyOf, watch } from "./worker/watch";

type Options = {
  lane?: Lane;
  /** When the arguments change, show the last answer until the new one comes. */
  keepPrevious?: boolean;
};

/** The worker's answer to a query, kept current as the project changes. */
export function useQuery<Name extends QueryName>(
  name: Name,
  args: ArgsOf<Name>,
  { lane = "live", keepPrevious }: Options = {},
): Answered<ResultOf<Name>> {
  const answered = useWatch(name, args, lane, (answered) => answered);
  const [previous, setPrevious] = useState(answered.data);
  if (!keepPrevious || answered.error) return answered;
  if (answered.data !== undefined && answered.data !== previous) setPrevious(answered.data);
  return answered.data === undefined && answered.pending ? { data: previous, pending: true } : answered;
}

/** One value out of an answer that many components share. Only those whose value changed render again. */
export function useQueryValue<Name extends QueryName, Value>(
  name: Name,
  args: ArgsOf<Name>,
  select: (data: ResultOf<Name>) => Value,
  lane: Lane = "live",
): Value | undefined {
  return useWatch(name, args, lane, ({ data }) => (data === undefined ? undefined : select(data)));
}

function useWatch<Name extends QueryName, Value>(
  name: Name,
  args: ArgsOf<Name>,
  lane: Lane,
  select: (answered: Answered<ResultOf<Name>>) => Value,
): Value {
  const key = keyOf(name, args);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the name and the arguments
  const subscribe = useCallback((listener: () => void) => watch(name, args, lane, listener), [key, lane]);
  return useSyncExternalStore(subscribe, () => select(answerTo(key) as Answered<ResultOf<Name>>));
}
