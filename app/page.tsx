import type { ReactNode } from "react";
import { Studio } from "@/components/shell/studio";

export default function Page(): ReactNode {
  return <Studio />;
}
