import { Icon } from "@carom/ui";
import { ArrowLeft } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { hrefOf, type Route } from "../routes.ts";
import { useScrollRestoration } from "../use-scroll-restoration.ts";
import styles from "./page-frame.module.css";

interface PageFrameProps {
  title: string;
  /** Where the arrow leads, and what it is called. */
  back: { route: Route; label: string };
  /** A control beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** A game's page that has no playfield, such as its list of levels. */
export function PageFrame({ title, back, action, children }: PageFrameProps): ReactNode {
  useScrollRestoration(true);
  return (
    <main className={styles.page}>
      <title>{m.page_title({ title })}</title>
      <a href={hrefOf(back.route)} className={styles.back}>
        <Icon icon={ArrowLeft} size={22} /> {back.label}
      </a>
      <header>
        <h1>{title}</h1>
        {action}
      </header>
      {children}
    </main>
  );
}
