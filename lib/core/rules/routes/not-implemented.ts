import { join, type Pointer } from "../../json/pointer";
import { backendById, liveRoutes } from "../../project/lookup";
import type { Route } from "../../project/model";
import { code } from "../../prose";
import { backendPlace, linksOf } from "../../routing/places";
import { argumentsOf, viewOfPlace } from "../../schema/arguments";
import type { MenuRule } from "../rule";
import { onEditedTools } from "./edited-tools";

export const notImplemented: MenuRule = {
  id: "not-implemented",
  topic: "routes",
  level: "warning",
  summary: "Not implemented yet",
  why: "The menu offers something that no backend does, so a call that uses it is refused. A project that is designed from nothing, with no backends, is left alone.",
  checkMenu: onEditedTools(function* (tool, project) {
    const routes = liveRoutes(tool);
    if (!project.backends.length) return;
    if (!routes.length) {
      yield { pointer: "", title: "Not implemented yet", advice: "Write the function, then import its server again." };
      return;
    }
    for (const { name, pointer } of argumentsOf(tool.definition)) {
      const place = join("", name);
      const isTaken = routes.some((route) => {
        const backend = backendById(project, route.backend);
        const targets = [
          backendPlace(route, place),
          ...linksOf(route)
            .filter(({ from }) => from.startsWith(`${place}/`))
            .map(({ to }) => to),
        ];
        const arrives = targets.some((to) => backend && to !== undefined && viewOfPlace(backend.definition, to));
        return arrives || isSpent(route, place);
      });
      if (isTaken) continue;
      yield {
        pointer,
        title: `No backend takes ${code(name)} yet`,
        advice: "Add it to the function, then import its server again.",
      };
    }
  }),
};

/** An argument that the route itself uses up. */
const isSpent = ({ when, result, idempotency }: Route, place: Pointer): boolean =>
  when.some((guard) => guard.arg === place && "equals" in guard) ||
  [...(result?.filters ?? []), idempotency].some((use) => use && "arg" in use && use.arg === place);
