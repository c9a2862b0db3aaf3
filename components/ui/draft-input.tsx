import { type ComponentProps, type ReactNode, useState } from "react";
import { Input } from "./fields";

type Props = Omit<ComponentProps<typeof Input>, "value" | "onChange"> & {
  value: string;
  onCommit: (text: string) => void;
  /** Says why a text can't be committed. */
  check?: (text: string) => string | undefined;
  /** Commit as the user types, not only on Enter or on leaving the field. */
  live?: boolean;
};

/** A field whose text may be invalid on the way: only valid text is committed, and Escape takes the rest back. */
export function DraftInput({ value, onCommit, check, live, onBlur, className = "", ...props }: Props): ReactNode {
  // `over` is the value that the text was typed over. Any other, except the text's own, came from an undo.
  const [draft, setDraft] = useState<{ text: string; over: string; committed: boolean }>();
  if (draft && draft.over !== value)
    setDraft(draft.committed ? { ...draft, over: value, committed: false } : undefined);
  const problem = draft && draft.text !== value ? check?.(draft.text) : undefined;

  function type(text: string): void {
    const committed = Boolean(live) && !check?.(text);
    setDraft({ text, over: value, committed });
    if (committed) onCommit(text);
  }
  function finish(): void {
    if (draft && !live && !problem && draft.text !== value) onCommit(draft.text);
    setDraft(undefined);
  }

  return (
    <span className={`relative inline-flex min-w-0 ${className}`}>
      <Input
        {...props}
        className="w-full"
        value={draft?.text ?? value}
        aria-invalid={problem !== undefined}
        data-uncommitted={(draft && draft.text !== value && (!live || problem)) || undefined}
        onChange={(event) => type(event.target.value)}
        onBlur={(event) => {
          finish();
          onBlur?.(event);
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !problem) finish();
          if (event.key === "Escape") setDraft(undefined);
        }}
      />
      {problem && (
        <span
          role="alert"
          className="absolute top-full left-0 z-20 mt-1 w-max max-w-72 rounded-md border border-bad/30 bg-bad-soft px-2 py-1 font-normal font-sans text-bad text-xs"
        >
          {problem}
        </span>
      )}
    </span>
  );
}
