import { hrefOf, type Route, reloadToUpdate } from "@carom/shell";
import { Button, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import styles from "./page-layout.module.css";
import { updateReady } from "./service-worker.ts";

const NAV_LINKS = [
  { name: "scores", label: m.scores_title },
  { name: "replays", label: m.replays_title },
  { name: "settings", label: m.settings_title },
] as const;

/** The title and header of the hub's own pages. An update is offered only here, so that it never interrupts a game. */
export function PageLayout({ route, children }: { route: Route; children: ReactNode }): ReactNode {
  const isUpdateReady = useObservable(updateReady);
  const current = [...NAV_LINKS, { name: "dailies", label: m.dailies_title }].find(
    ({ name }) => name === route.name,
  );
  const logo = (
    <>
      <svg viewBox="0 0 46 34" aria-hidden>
        <path d="M3 7 16 30 33 11" />
        <circle cx="36" cy="9" r="8" />
      </svg>
      <span>{m.app_name()}</span>
    </>
  );
  return (
    <div className={styles.page}>
      <title>{current ? m.page_title({ title: current.label() }) : m.app_name()}</title>
      <header className={styles.header}>
        {current ? (
          <a href={hrefOf({ name: "hub" })} className={styles.logo}>
            {logo}
          </a>
        ) : (
          <h1 className={styles.logo}>{logo}</h1>
        )}
        <nav>
          {NAV_LINKS.map(({ name, label }) => (
            <a key={name} href={hrefOf({ name })} aria-current={name === route.name ? "page" : undefined}>
              {label()}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {isUpdateReady && (
          <p role="status" className={styles.updateNotice}>
            {m.update_ready()} <Button onClick={() => void reloadToUpdate()}>{m.update_button()}</Button>
          </p>
        )}
        {children}
      </main>
    </div>
  );
}
