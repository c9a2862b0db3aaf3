import { menuCommand } from "../input";

export const command = menuCommand("check");
