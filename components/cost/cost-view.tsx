import type { ReactNode } from "react";
import { Empty } from "@/components/ui/states";
import { useQuery } from "@/lib/studio/use-query";
import { Answer } from "./answer";
import { Comparison } from "./comparison";
import { Headlines } from "./headlines";
import { Limits } from "./limits";
import { MenuPicture } from "./menu-picture";
import { Money } from "./money";
import { RequestBody } from "./request-body";
import { Trim } from "./trim";

export function CostView(): ReactNode {
  const answered = useQuery("tokensCost", []);
  return (
    <div className="h-full overflow-y-auto">
      <div className="mx-auto flex max-w-6xl flex-col gap-8 p-4 pb-12 md:px-7">
        <Answer to={answered}>
          {(cost) =>
            cost.shown ? (
              <>
                <Headlines cost={cost} />
                <MenuPicture total={cost.total} />
                <Trim cost={cost} />
                <div className="grid gap-8 *:min-w-0 lg:grid-cols-2">
                  <Limits cost={cost} />
                  <Money cost={cost} />
                </div>
                <Comparison chosen={cost.model.id} />
              </>
            ) : (
              <Empty title="No tools, no cost">Add or import some tools to see what they cost on every call.</Empty>
            )
          }
        </Answer>
        <RequestBody />
      </div>
    </div>
  );
}
