import { type FunctionComponent, lazy } from "react";

/** A browser remembers that a script failed to load, so only a reload of the page tries again. */
export class LoadError extends Error {}

/** A named export that is fetched when it is first shown. Render it inside a `Boundary`. */
export const lazyExport = <Module, Name extends keyof Module>(name: Name, load: () => Promise<Module>): Module[Name] =>
  lazy(async () => {
    const loaded = await load().catch((cause: unknown) => {
      throw new LoadError("It could not be loaded. Check that the studio is still running, then reload.", { cause });
    });
    return { default: loaded[name] as FunctionComponent };
  }) as Module[Name];
