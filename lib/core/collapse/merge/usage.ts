// The ways to call a merged tool, as its descriptions must tell them.
import type { Json } from "../../json/json";
import { join, lastKey } from "../../json/pointer";
import { stringifyJson } from "../../json/stringify";
import type { Project, Route, Tool } from "../../project/model";
import { code } from "../../prose";
import { waysToCall } from "../../routing/ways";
import { argumentsOf } from "../../schema/arguments";
import type { Plan } from "../plan";
import type { Part } from "./parts";

export type Usage = {
  /** The discriminator's name. */
  picker: string | undefined;
  /** `needs` leaves out what every call needs. */
  ways: { part: Part; route: Route; value: Json | undefined; needs: string[]; takes: string[] }[];
};

export function usageOf(project: Project, plan: Plan, merged: Tool, owners: Map<Route, Part>): Usage {
  const picker = plan.arguments.find((argument) => argument.picks)?.name;
  const always = argumentsOf(merged.definition).flatMap(({ name, required }) => (required ? name : []));
  const ways = waysToCall(project, merged).map(({ route, needs, takes }) => {
    const part = owners.get(route) as Part;
    const guard = route.when.find(({ arg }) => picker !== undefined && arg === join("", picker));
    return {
      part,
      route,
      value: guard && "equals" in guard ? guard.equals : undefined,
      needs: needs.map(lastKey).filter((name) => name !== picker && !always.includes(name)),
      takes: takes.map(lastKey),
    };
  });
  const order = plan.members.map(({ toolId }) => toolId);
  return { picker, ways: ways.sort((a, b) => order.indexOf(a.part.tool.id) - order.indexOf(b.part.tool.id)) };
}

export const valueText = (value: Json): string => code(typeof value === "string" ? value : stringifyJson(value));
