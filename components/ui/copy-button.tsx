import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { notify } from "@/lib/studio/navigation";
import { Button } from "./button";

const CONFIRMATION_MS = 1500;

export function CopyButton({
  text,
  onCopied,
  children = "Copy",
  ...props
}: ComponentProps<typeof Button> & { text: string; onCopied?: () => void }): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    if (!(await copyText(text))) {
      notify("The browser does not let this page copy. Select the text and copy it yourself.");
      return;
    }
    setCopied(true);
    onCopied?.();
  }
  return (
    <Button onClick={copy} {...props}>
      {copied ? "Copied" : children}
    </Button>
  );
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A plain-http address has no clipboard API, but its pages may still answer a copy command.
    const answer = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", answer);
    const copied = document.execCommand("copy");
    removeEventListener("copy", answer);
    return copied;
  }
}
