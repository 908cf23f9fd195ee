import type { ReactNode } from "react";
import { GAMES } from "./games.ts";
import styles from "./hub.module.css";
import { Tile } from "./Tile.tsx";

export function Hub(): ReactNode {
  return (
    <div className={styles.hub}>
      <header className={styles.masthead}>
        <svg viewBox="0 0 46 34" aria-hidden>
          <path d="M3 7 16 30 33 11" />
          <circle cx="36" cy="9" r="8" />
        </svg>
        <h1>Carom</h1>
      </header>
      <main className={styles.tiles}>
        {GAMES.map((manifest) => (
          <Tile key={manifest.id} manifest={manifest} />
        ))}
      </main>
      <footer className={styles.footer}>
        <strong>Pick a game</strong>
        <span>No account needed. Your bests stay on this device.</span>
      </footer>
    </div>
  );
}
