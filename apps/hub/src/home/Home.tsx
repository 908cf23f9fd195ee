import type { ReactNode } from "react";
import { loadedGames } from "../games.ts";
import { useRunHistory } from "../use-run-history.ts";
import { GameTile } from "./GameTile.tsx";
import styles from "./home.module.css";
import { Today } from "./Today.tsx";

/** The front page: today's dailies and unfinished games, and then a tile for each game. */
export function Home(): ReactNode {
  const runs = useRunHistory()?.runs ?? [];
  return (
    <>
      <Today runs={runs} />
      <div className={styles.tiles}>
        {loadedGames().map((manifest) => (
          <GameTile
            key={manifest.id}
            manifest={manifest}
            runs={runs.filter(({ game }) => game === manifest.id)}
          />
        ))}
      </div>
    </>
  );
}
