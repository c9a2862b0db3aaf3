import { type FunctionComponent, lazy } from "react";

/** A named export that is fetched when it is first shown. Render it inside a `Boundary`. */
export const lazyExport = <Module, Name extends keyof Module>(name: Name, load: () => Promise<Module>): Module[Name] =>
  lazy(async () => ({ default: (await load())[name] as FunctionComponent })) as Module[Name];
