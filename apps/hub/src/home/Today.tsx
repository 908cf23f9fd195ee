import { medalOf, type Run } from "@carom/scoring";
import { currentStreakOf, dailyRunOf, hrefOf, MedalIcon } from "@carom/shell";
import { today } from "@carom/storage";
import { Icon } from "@carom/ui";
import { Check } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { m } from "#messages";
import { dailyGames } from "../games.ts";
import styles from "./home.module.css";
import { UnfinishedGames } from "./UnfinishedGames.tsx";

/** Today's date, which follows the clock past midnight. */
function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 5000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** Unfinished games, today's dailies and the streak. A daily that is done leads to its result. */
export function Today({ runs }: { runs: readonly Run[] }): ReactNode {
  const [day, streak] = [useToday(), currentStreakOf(runs)];
  return (
    <section className={styles.today}>
      <h2>{m.home_today()}</h2>
      <a className={styles.streak} href={hrefOf({ name: "dailies" })}>
        {streak > 0 ? m.home_streak({ count: streak }) : m.dailies_title()}
      </a>
      <div className={styles.dailies}>
        {dailyGames().map((manifest) => {
          const { id: game, daily, colour, dark } = manifest;
          const run = dailyRunOf(runs, manifest, day);
          const medal = run && medalOf(manifest, run);
          return (
            <a
              key={game}
              href={hrefOf(
                run ? { name: "result", game, id: run.id } : { name: "mode", game, mode: "daily" },
              )}
              style={{ background: colour, color: dark ? "var(--light)" : "var(--dark)" }}
            >
              {medal ? (
                <MedalIcon medal={medal} />
              ) : (
                run && <Icon icon={Check} size={18} role="img" aria-label={m.home_daily_done()} />
              )}
              {daily}
            </a>
          );
        })}
      </div>
      <UnfinishedGames />
    </section>
  );
}
