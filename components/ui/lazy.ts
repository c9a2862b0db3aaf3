import { createContext, createElement, type FunctionComponent, type ReactNode, use, useEffect, useState } from "react";

/** A browser remembers that a script failed to load, so only a reload of the page tries again. */
export class LoadError extends Error {}

/** What the nearest `Boundary` shows in the place of a part that is still loading. */
export const WhileLoading = createContext<ReactNode>(null);

type Outcome = { Content?: FunctionComponent; error?: LoadError };

/**
 * A named export that is fetched when it is first shown. Render it inside a `Boundary`. It does not use React's `lazy`,
 * which holds the fallback for 300 ms however soon the script arrives.
 */
export function lazyExport<Module, Name extends keyof Module>(name: Name, load: () => Promise<Module>): Module[Name] {
  let outcome: Outcome = {};

  async function fetchOnce(): Promise<Outcome> {
    try {
      if (!outcome.Content) outcome = { Content: (await load())[name] as FunctionComponent };
      return outcome;
    } catch (cause) {
      const message = "It could not be loaded. Check that the studio is still running, then reload.";
      return { error: new LoadError(message, { cause }) };
    }
  }

  // biome-ignore lint/correctness/noComponentHookFactories: called once for each export, as a module loads
  function Lazy(props: object): ReactNode {
    const [{ Content, error }, setOutcome] = useState(outcome);
    useEffect(() => void fetchOnce().then(setOutcome), []);
    if (error) throw error;
    return Content ? createElement(Content, props) : use(WhileLoading);
  }
  return Lazy as Module[Name];
}
