import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { Answer, Empty } from "@/components/ui/states";
import { useQuery } from "@/lib/studio/use-query";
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
    <Page wide className="gap-8!">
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
            <Empty isView title="No tools, no cost">
              Add or import some tools to see what they cost on every call.
            </Empty>
          )
        }
      </Answer>
      <RequestBody />
    </Page>
  );
}
