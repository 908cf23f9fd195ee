import { reloadToUpdate, useRoute } from "@carom/shell";
import { Button, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import styles from "./hub.module.css";
import { updateReady } from "./offline.ts";

const PLACES = ["Scores", "Replays", "Settings"];

/** The masthead, over any page outside a game. Only here is a new version offered. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  const route = useRoute();
  const outdated = useObservable(updateReady);
  const here = PLACES.find((place) => route.name === place.toLowerCase());
  const mark = (
    <>
      <svg viewBox="0 0 46 34" aria-hidden>
        <path d="M3 7 16 30 33 11" />
        <circle cx="36" cy="9" r="8" />
      </svg>
      <span>Carom</span>
    </>
  );
  return (
    <div className={styles.hub}>
      <title>{here ? `${here} · Carom` : "Carom"}</title>
      <header className={styles.masthead}>
        {here ? (
          <a href="#/" className={styles.mark}>
            {mark}
          </a>
        ) : (
          <h1 className={styles.mark}>{mark}</h1>
        )}
        <nav>
          {PLACES.map((place) => (
            <a
              key={place}
              href={`#/${place.toLowerCase()}`}
              aria-current={place === here ? "page" : undefined}
            >
              {place}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {outdated && (
          <p role="status" className={styles.update}>
            A new version is ready. <Button onClick={() => void reloadToUpdate()}>Update</Button>
          </p>
        )}
        {children}
      </main>
    </div>
  );
}
