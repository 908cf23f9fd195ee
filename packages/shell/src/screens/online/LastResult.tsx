import { setupsOf } from "@carom/netplay";
import { formatClock, Hint } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { memberName } from "../../runtime/online/member-name.ts";
import { ownSeatOf } from "../../runtime/online/room-screen-state.ts";
import { MatchResults, type StoredMatch } from "./MatchResults.tsx";
import styles from "./room.module.css";
import type { RoomProps } from "./room-props.ts";
import { setupName } from "./setup-text.ts";

/** The last match's result. A racer who is done before the others is told that. */
export function LastResult<Setup, State, Command, Event, Hud extends object>({
  game,
  manifest,
  screen: { view, run, secondsLeft },
  room: { match },
  stored,
}: RoomProps<Setup, State, Command, Event, Hud> & { stored: StoredMatch | undefined }): ReactNode {
  if (!match || !run) return null;
  const { result, players } = match;
  if (!result)
    return (
      <div className={styles.heading}>
        <h1>{m.race_you_are_done()}</h1>
        <Hint>
          {secondsLeft === undefined
            ? m.race_others_go_on()
            : m.race_others_have({ time: formatClock(1000 * secondsLeft) })}
        </Hint>
      </div>
    );
  const { confirmedState: state, setup } = run;
  const seat = ownSeatOf(view);
  const ranks = result.standings?.map(({ rank }) => rank);
  const outcome = {
    ...result,
    seat,
    ranks,
    names: players.map((player) => memberName(player)),
    scores: game.seatScores?.(state),
  };
  const summary =
    ranks && seat === undefined
      ? undefined
      : game.summary?.(state, setup, () => {}, true, ranks ? 0 : (seat ?? 0));
  return (
    <MatchResults
      {...{ outcome, stored }}
      setupName={setupsOf(game.online).length > 1 ? setupName(game, manifest, setup) : manifest.title}
      figures={summary?.figures}
    />
  );
}
