import { dailySeed } from "@carom/engine";
import { medalOf, type Run } from "@carom/scoring";
import {
  challengeLink,
  currentStreakOf,
  dailyRunOf,
  describeScore,
  hrefOf,
  type Manifest,
  MedalIcon,
} from "@carom/shell";
import { today } from "@carom/storage";
import { ButtonLink, formatDate, formatLocale, Hint, Icon } from "@carom/ui";
import { Check, ChevronLeft, ChevronRight } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { dailyGames } from "../games.ts";
import { useRunHistory } from "../use-run-history.ts";
import { firstOfNextMonth, lastOfPreviousMonth, monthOf, readDay } from "./calendar.ts";
import styles from "./dailies.module.css";
import pageStyles from "./pages.module.css";

const hrefOfDay = (day: string): string => hrefOf({ name: "dailies", day });

/** A run's medal, or a tick if it has earned none. */
function Award({ manifest, run }: { manifest: Manifest; run: Run | undefined }): ReactNode {
  const medal = run && medalOf(manifest, run);
  if (medal) return <MedalIcon medal={medal} />;
  return run && <Icon icon={Check} size={14} role="img" aria-label={m.dailies_played()} />;
}

function Month({ day: chosen, runs }: { day: string; runs: readonly Run[] }): ReactNode {
  // Korean calendars start on Sunday.
  const { blanks, days } = monthOf(chosen, formatLocale().startsWith("ko") ? 0 : 1);
  const nextMonth = firstOfNextMonth(chosen);
  return (
    <section>
      <header className={styles.month}>
        <h2>{formatDate(chosen, { year: "numeric", month: "long" })}</h2>
        <ButtonLink plain href={hrefOfDay(lastOfPreviousMonth(chosen))} aria-label={m.dailies_previous()}>
          <Icon icon={ChevronLeft} size={18} />
        </ButtonLink>
        {nextMonth <= today() && (
          <ButtonLink plain href={hrefOfDay(nextMonth)} aria-label={m.dailies_next()}>
            <Icon icon={ChevronRight} size={18} />
          </ButtonLink>
        )}
      </header>
      <div className={styles.days}>
        {days.slice(7 - blanks, 14 - blanks).map((day) => (
          <small key={day} aria-hidden>
            {formatDate(day, { weekday: "short" })}
          </small>
        ))}
        {days.map((day, k) => {
          const style = k === 0 ? { gridColumnStart: blanks + 1 } : undefined;
          if (day > today())
            return (
              <span key={day} style={style}>
                {k + 1}
              </span>
            );
          return (
            <a key={day} href={hrefOfDay(day)} style={style} aria-current={day === chosen && "date"}>
              {k + 1}
              <span>
                {dailyGames().map((manifest) => (
                  <Award key={manifest.id} manifest={manifest} run={dailyRunOf(runs, manifest, day)} />
                ))}
              </span>
            </a>
          );
        })}
      </div>
    </section>
  );
}

/** Today's daily is the ranked one. A past day's is played as from a link, which is unranked. */
function playHrefOf(game: string, day: string): string {
  if (day === today()) return hrefOf({ name: "mode", game, mode: "daily" });
  return challengeLink(game, { setup: { mode: "daily", day }, seed: dailySeed(game, day) });
}

function Day({ day, runs }: { day: string; runs: readonly Run[] }): ReactNode {
  return (
    <section>
      <h2>{formatDate(day)}</h2>
      <ul className={styles.games}>
        {dailyGames().map((manifest) => {
          const run = dailyRunOf(runs, manifest, day);
          return (
            <li key={manifest.id}>
              <div>
                <strong>{manifest.daily}</strong>
                {run && (
                  <a href={hrefOf({ name: "result", game: manifest.id, id: run.id })}>
                    <Award {...{ manifest, run }} />{" "}
                    {m.dailies_result({ score: describeScore(manifest, run).text })}
                  </a>
                )}
              </div>
              <ButtonLink plain={run !== undefined || day !== today()} href={playHrefOf(manifest.id, day)}>
                {m.dailies_play()}
              </ButtonLink>
            </li>
          );
        })}
      </ul>
      {day !== today() && <Hint>{m.dailies_past_hint()}</Hint>}
    </section>
  );
}

/** A month's medals, and the dailies of one of its days. */
export function Dailies({ day: requested }: { day?: string }): ReactNode {
  const runs = useRunHistory()?.runs.filter((run) => run.day !== undefined) ?? [];
  const [day, streak] = [readDay(requested, today()), currentStreakOf(runs)];
  return (
    <div className={pageStyles.content}>
      <header className={pageStyles.titleRow}>
        <h1>{m.dailies_title()}</h1>
      </header>
      <strong>{streak > 0 ? m.home_streak({ count: streak }) : m.home_no_streak()}</strong>
      <div className={styles.columns}>
        <Month {...{ day, runs }} />
        <Day {...{ day, runs }} />
      </div>
    </div>
  );
}
