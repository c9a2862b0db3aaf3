import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import "./globals.css";

export const dynamic = "force-dynamic"; // each response has its own nonce

export const metadata: Metadata = {
  title: "Toolmenu Studio",
  description: "Design the tool menus that language models see.",
  icons: "/icon.svg",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = (await cookies()).get("toolmenu-theme")?.value;
  return (
    <html lang="en" data-theme={theme} className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body className="bg-canvas font-sans text-ink text-sm antialiased">{children}</body>
    </html>
  );
}
