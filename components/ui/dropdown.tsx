import { Check } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";

type DropdownProps = { trigger: ReactNode; align?: "start" | "end"; children: ReactNode };

export function Dropdown({ trigger, align = "end", children }: DropdownProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 overflow-y-auto rounded-lg border bg-surface p-1 shadow-lg outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

type ItemProps = { onSelect: () => void; hint?: string; checked?: boolean; disabled?: boolean; children: ReactNode };

export function DropdownItem({ hint, checked, children, ...props }: ItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      {...props}
      {...(checked !== undefined && { role: "menuitemradio", "aria-checked": checked })}
      className="flex cursor-pointer items-center justify-between gap-6 rounded-md px-2 py-1.5 outline-none data-highlighted:bg-hover data-disabled:opacity-45"
    >
      {children}
      {hint && <span className="text-muted text-xs">{hint}</span>}
      {checked && <Check aria-hidden className="size-3.5" />}
    </DropdownMenu.Item>
  );
}

export function DropdownSeparator(): ReactNode {
  return <DropdownMenu.Separator className="my-1 border-t" />;
}
