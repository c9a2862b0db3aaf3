import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { closeDialog, closeToast } from "@/lib/studio/navigation";
import { IconButton } from "./button";

type Props = {
  title: string;
  description?: ReactNode;
  /** The buttons along the bottom. */
  footer?: ReactNode;
  wide?: boolean;
  onClose?: () => void;
  children: ReactNode;
};

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, description, footer, wide, onClose = closeDialog, children }: Props): ReactNode {
  const [opener] = useState(document.activeElement);
  // A dialog with buttons is a form. Once it is being filled in, a stray click beside it must not throw that away.
  const [isFilledIn, setFilledIn] = useState(false);
  // A message about what came before would lie over the buttons.
  useEffect(closeToast, []);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-start justify-center bg-scrim p-3 sm:pt-[7dvh]">
          <Radix.Content
            {...(!description && { "aria-describedby": undefined })}
            onInput={({ target }) => footer && isTextField(target) && setFilledIn(true)}
            onInteractOutside={(event) => isFilledIn && event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={`relative flex max-h-full w-full flex-col rounded-xl border bg-surface shadow-2xl outline-none ${wide ? "max-w-4xl" : "max-w-xl"}`}
          >
            <div className="px-5 pt-4 pr-12 pb-2">
              <Radix.Title className="font-semibold text-[17px]">{title}</Radix.Title>
              {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
            </div>
            <div className="relative flex min-h-0 flex-col gap-3 overflow-y-auto px-5 pt-1 pb-5">{children}</div>
            {footer && (
              <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3 max-sm:*:grow">
                {footer}
              </div>
            )}
            <IconButton icon={X} label="Close" className="absolute top-3.5 right-3.5" onClick={onClose} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

const isTextField = (target: EventTarget): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
