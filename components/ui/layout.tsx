import type { ComponentProps, ReactNode } from "react";

export function Card({ className = "", ...props }: ComponentProps<"div">): ReactNode {
  return <div className={`rounded-lg border bg-surface ${className}`} {...props} />;
}

type TitledProps = { title: ReactNode; aside?: ReactNode };

/** A titled part of a view, with a figure or an action at the right of its title. */
export function Section({
  title,
  aside,
  children,
  ...props
}: TitledProps & Omit<ComponentProps<"section">, "title">): ReactNode {
  return (
    <section {...props}>
      <div className="mb-2 flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 className="font-semibold">{title}</h2>
        <div className="text-muted tabular-nums">{aside}</div>
      </div>
      {children}
    </section>
  );
}

/** The small heading over a list in a side panel. */
export function PanelHeading({ title, aside }: TitledProps): ReactNode {
  return (
    <div className="flex justify-between gap-3 px-3.5 pt-3 pb-1.5 font-semibold text-[11px] text-muted uppercase tracking-wide">
      <span className="truncate">{title}</span>
      <span className="shrink-0 tabular-nums">{aside}</span>
    </div>
  );
}

/** A view with a side panel at its left, which goes above the content on a phone. */
export function SplitView({
  side,
  label,
  children,
}: {
  side: ReactNode;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col md:h-full md:flex-row">
      <aside
        aria-label={label}
        className="flex max-h-[42dvh] shrink-0 flex-col overflow-y-auto border-b bg-surface md:max-h-none md:w-72 md:border-r md:border-b-0 xl:w-80"
      >
        {side}
      </aside>
      <div className="relative min-w-0 grow md:overflow-y-auto">{children}</div>
    </div>
  );
}

export const TONES = {
  neutral: "border-line-strong bg-surface text-muted",
  accent: "border-accent/25 bg-accent-soft text-accent",
  good: "border-good/25 bg-good-soft text-good",
  warn: "border-warn-mark/35 bg-warn-soft text-warn",
  bad: "border-bad/25 bg-bad-soft text-bad",
};

export type Tone = keyof typeof TONES;

export function Chip({
  tone = "neutral",
  className = "",
  ...props
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={`inline-flex max-w-full items-center gap-1 rounded-full border px-2 py-px text-xs ${TONES[tone]} ${className}`}
      {...props}
    />
  );
}

/** A tinted box for something that the user should read. */
export function Notice({
  tone = "neutral",
  className = "",
  ...props
}: ComponentProps<"div"> & { tone?: Tone }): ReactNode {
  return <div className={`rounded-lg border px-3 py-2 ${TONES[tone]} ${className}`} {...props} />;
}
