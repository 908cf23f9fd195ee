import { streakOf } from "@carom/scoring";
import { formatTally } from "@carom/shell";
import { today } from "@carom/storage";
import { ButtonLink } from "@carom/ui";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { GAMES } from "./games.ts";
import styles from "./hub.module.css";
import { useHistory } from "./runs.ts";
import { Tile } from "./Tile.tsx";
import { Unfinished } from "./Unfinished.tsx";

export function Hub(): ReactNode {
  const runs = useHistory()?.runs ?? [];
  const day = today();
  const streak = streakOf(runs, day);
  return (
    <>
      <div className={styles.tiles}>
        {GAMES.map((manifest) => (
          <Tile
            key={manifest.id}
            manifest={manifest}
            runs={runs.filter(({ game }) => game === manifest.id)}
          />
        ))}
      </div>
      <section className={styles.today}>
        <h2>Today</h2>
        <Unfinished />
        {GAMES.filter(({ daily }) => daily).map(({ id, daily }) => (
          <ButtonLink key={id} plain href={`#/${id}/mode/daily`}>
            {runs.some((run) => run.game === id && run.day === day) && (
              <Check size={18} role="img" aria-label="Done:" />
            )}
            {daily}
          </ButtonLink>
        ))}
        <p>{streak > 0 ? `${formatTally(streak, "day")} in a row` : "Finish a daily to start a streak"}</p>
      </section>
    </>
  );
}
