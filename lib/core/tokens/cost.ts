import type { Project } from "../project/model";
import { loadCounter, type MenuCount } from "./counter";
import { type Price, priceOf } from "./price";
import { type Trust, trustIn } from "./trust";

/** What a menu costs on the model in its settings. */
export type Cost = Omit<MenuCount, "tools"> & {
  model: { id: string; label: string; context?: number };
  /** How many tools the model is shown. */
  shown: number;
  price?: Price;
  trust: Trust;
};

/** `counted` stands in for the menu's plain count, where it was sent in a particular way. */
export async function costOf(project: Project, counted?: MenuCount): Promise<Cost> {
  const counter = await loadCounter(project.settings.model);
  const { tools, ...menu } = counted ?? counter.menu(project);
  const { id, label, context } = counter.model;
  return {
    ...menu,
    model: { id, label, context },
    shown: [...tools.values()].filter(Boolean).length,
    price: await priceOf(menu.total, project.settings),
    trust: trustIn(counter.model),
  };
}

export const costOn = (project: Project, model: string): Promise<Cost> =>
  costOf({ ...project, settings: { ...project.settings, model } });
