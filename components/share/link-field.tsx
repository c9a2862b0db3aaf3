import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Input } from "@/components/ui/fields";

/** Laying out a longer one holds up the page. */
const LONGEST_SHOWN = 200_000;

/** The link stays in a field, where it can be selected by hand if the browser won't let the page copy. */
export function LinkField({ label, link, autoFocus }: { label: string; link: string; autoFocus?: boolean }): ReactNode {
  return (
    <div className="flex gap-2">
      {link.length <= LONGEST_SHOWN && (
        <Input
          readOnly
          aria-label={label}
          value={link}
          className="grow font-mono"
          onFocus={(event) => event.target.select()}
        />
      )}
      <CopyButton variant="primary" text={link} autoFocus={autoFocus}>
        Copy link
      </CopyButton>
    </div>
  );
}
