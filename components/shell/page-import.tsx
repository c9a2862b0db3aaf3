import { type ReactNode, useEffect, useState } from "react";
import { openDialog } from "@/lib/studio/navigation";
import { useStudio } from "@/lib/studio/store";
import { textFieldOf } from "./shortcuts";

/** Files dropped anywhere on the page, and text pasted outside a field, go to the import dialog. */
export function PageImport(): ReactNode {
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void =>
      addEventListener(name, listener, { signal: listening.signal });

    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => event.relatedTarget || setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      openDialog({ type: "import", files });
    });
    on("paste", (event) => {
      if (textFieldOf(event) || useStudio.getState().dialog) return;
      const files = [...(event.clipboardData?.files ?? [])];
      const text = event.clipboardData?.getData("text") ?? "";
      if (files.length) openDialog({ type: "import", files });
      else if (text.trim()) openDialog({ type: "import", text });
    });
    return () => listening.abort();
  }, []);

  if (!dragging) return null;
  return (
    <div className="pointer-events-none fixed inset-3 z-50 flex items-center justify-center rounded-xl border-2 border-accent border-dashed bg-accent-soft/90 font-semibold text-accent text-lg">
      Drop to import
    </div>
  );
}
