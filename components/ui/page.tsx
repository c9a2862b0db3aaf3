import type { ReactNode } from "react";

/** The column that a view's content stands in. */
export function Page({
  wide,
  className = "",
  children,
}: {
  wide?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const width = wide ? "max-w-6xl" : "max-w-4xl";
  return <div className={`mx-auto flex flex-col gap-5 px-4 pt-5 pb-16 md:px-7 ${width} ${className}`}>{children}</div>;
}

type HeadingProps = { title: ReactNode; about?: ReactNode; className?: string; children?: ReactNode };

/** A view's title, with a line about it. `children` are the buttons at its right. */
export function PageHeading({ title, about, className = "", children }: HeadingProps): ReactNode {
  return (
    <div className={`flex flex-wrap items-center justify-between gap-x-4 gap-y-2 ${className}`}>
      <div className="min-w-0">
        <h1 className="wrap-anywhere font-semibold text-lg">{title}</h1>
        <div className="text-muted">{about}</div>
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}
