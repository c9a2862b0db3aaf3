import { useEffect } from "react";
import { redo, undo } from "@/lib/studio/history";
import { useStudio } from "@/lib/studio/store";

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || useStudio.getState().dialog) return;
  const key = event.key.toLowerCase();
  const field = textFieldOf(event);
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    // Text that is not in the project (a search, a half-typed name) keeps the browser's own undo.
    if (field && (!field.closest("[data-edits-project]") || field.hasAttribute("data-uncommitted"))) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  } else if (key === "/" && !field) {
    event.preventDefault();
    document.querySelector<HTMLElement>("input[type=search]")?.focus();
  }
}

/** The field that an event's keys or pasted text are meant for, if any. */
export const textFieldOf = ({ target }: Event): Element | null =>
  target instanceof Element
    ? target.closest("input:not([type=checkbox], [type=radio]), textarea, .monaco-editor")
    : null;
