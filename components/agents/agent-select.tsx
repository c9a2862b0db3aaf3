import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import { useStudio } from "@/lib/studio/store";

type Props = { agentId: string; onChange: (agentId: string) => void; className?: string };

/** Chooses one agent's tools or, with an empty id, the whole project's. Without agents there is nothing to choose. */
export function AgentSelect({ agentId, onChange, className = "" }: Props): ReactNode {
  const agents = useStudio((state) => state.project.agents);
  if (!agents?.length) return null;
  return (
    <Select
      aria-label="Whose tools"
      className={`max-w-64 text-ink ${className}`}
      value={agentId}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">The whole project</option>
      {agents.map(({ id, name }) => (
        <option key={id} value={id}>
          Only the agent {name}
        </option>
      ))}
    </Select>
  );
}
