// Which place in a tool's arguments a route connects to which place in its backend's.
import { isWithin, moved, type Pointer } from "../json/pointer";
import type { Route } from "../project/model";

export type Link = { from: Pointer; to: Pointer; item?: true };

/** The route's bindings that carry a value, from the tool's place to the backend's. */
export const linksOf = (route: Route): Link[] =>
  Object.entries(route.args).flatMap(([to, binding]) =>
    "from" in binding ? { from: binding.from, to, item: binding.item } : [],
  );

/** Where the value at a place of the tool's arguments goes, if the route carries it at all. */
export function backendPlace(route: Route, place: Pointer): Pointer | undefined {
  const link = innermost(linksOf(route), (link) => link.from, place);
  if (link?.from === place) return link.to;
  const target = link ? moved(place, link.from, link.to) : route.rest === "pass" ? place : undefined;
  return target === undefined || Object.hasOwn(route.args, target) ? undefined : target;
}

/** Where the value at a place of the backend's arguments comes from, unless it is pinned or out of reach. */
export function menuPlace(route: Route, place: Pointer): Pointer | undefined {
  const link = innermost(linksOf(route), (link) => link.to, place);
  const source = link ? moved(place, link.to, link.from) : place;
  return link?.to === place || backendPlace(route, source) === place ? source : undefined;
}

const innermost = (links: Link[], side: (link: Link) => Pointer, place: Pointer): Link | undefined =>
  links.filter((link) => isWithin(place, side(link))).sort((a, b) => side(b).length - side(a).length)[0];
