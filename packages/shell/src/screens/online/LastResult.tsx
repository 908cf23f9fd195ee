import { setupsOf } from "@carom/netplay";
import { formatClock, Hint, type Stat } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Summary } from "../../game.ts";
import { memberName } from "../../runtime/online/member-name.ts";
import { ownSeatOf } from "../../runtime/online/room-screen-state.ts";
import { MatchResults, type StoredMatch } from "./MatchResults.tsx";
import styles from "./room.module.css";
import type { RoomProps } from "./room-props.ts";
import { setupName } from "./setup-text.ts";

/** The game's summary of a match that has ended, from this member's side. A race's spectator has no run to sum up. */
export function summaryOfMatch<Setup, State, Command, Event, Hud extends object>({
  game,
  screen: { view, run },
  room: { match },
}: RoomProps<Setup, State, Command, Event, Hud>): Summary | undefined {
  const [seat, isRace] = [ownSeatOf(view), match?.result?.standings !== undefined];
  if (!match?.result || !run || (isRace && seat === undefined)) return undefined;
  return game.summary?.(run.confirmedState, run.setup, () => {}, true, isRace ? 0 : (seat ?? 0));
}

/** The last match's result. A racer who is done before the others is told that. */
export function LastResult<Setup, State, Command, Event, Hud extends object>({
  game,
  manifest,
  screen: { view, run, secondsLeft },
  room: { match },
  stored,
  figures,
}: RoomProps<Setup, State, Command, Event, Hud> & {
  stored: StoredMatch | undefined;
  figures: Stat[] | undefined;
}): ReactNode {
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
  return (
    <MatchResults
      {...{ outcome, stored, figures }}
      setupName={setupsOf(game.online).length > 1 ? setupName(game, manifest, setup) : manifest.title}
    />
  );
}
