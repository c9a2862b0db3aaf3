import type { Settings } from "@/lib/core/project/model";
import { run } from "@/lib/studio/history";

export const changeSettings = (settings: Settings): void => run({ type: "set-settings", settings });
