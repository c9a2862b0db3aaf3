import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card, Section } from "@/components/ui/layout";
import { Code } from "@/components/ui/prose";
import type { Json } from "@/lib/core/json/json";
import { stringifyJson } from "@/lib/core/json/stringify";
import { code, plural } from "@/lib/core/prose";
import { run } from "@/lib/studio/history";
import { useQuery } from "@/lib/studio/use-query";
import { ask } from "@/lib/studio/worker/ask";

/** The arguments that these tools keep from the model, each with a way back. */
export function WithheldList({ toolIds }: { toolIds: string[] }): ReactNode {
  const withheld = useQuery("reshapeArguments", [toolIds]).data?.withheld;
  if (!withheld?.length) return null;

  async function showAgain(name: string): Promise<void> {
    const { command } = await ask("reshapeShowAgain", [toolIds, name]);
    run(command, { announce: `The model sees ${code(name)} again.` });
  }
  return (
    <Section title="Hidden from the model">
      <Card className="divide-y">
        {withheld.map(({ name, tools, values }) => (
          <div key={name} className="flex items-center gap-3 px-3 py-1.5">
            <Code>{name}</Code>
            <span className="min-w-0 grow text-muted">
              <Sent values={values} />
              {toolIds.length > 1 && `, in ${plural(tools, "tool")}`}
            </span>
            <Button small aria-label={`Show again: ${name}`} onClick={() => showAgain(name)}>
              Show again
            </Button>
          </div>
        ))}
      </Card>
    </Section>
  );
}

function Sent({ values }: { values: (Json | undefined)[] }): ReactNode {
  const [value] = values;
  if (values.length > 1) return "settled tool by tool";
  if (value === undefined) return "never sent";
  return (
    <>
      pinned to <Code>{stringifyJson(value)}</Code>
    </>
  );
}
