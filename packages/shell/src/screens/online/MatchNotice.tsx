import type { ReactNode } from "react";
import { m } from "#messages";
import { memberName } from "../../runtime/online/member-name.ts";
import { openMatchOf, ownSeatOf, type RoomScreenState } from "../../runtime/online/room-screen-state.ts";
import styles from "./match.module.css";

/** Appears if joining takes a while, as it does when the server is busy. */
export function JoiningNotice(): ReactNode {
  return <p className={styles.joining}>{m.room_joining()}</p>;
}

interface MatchNoticeProps {
  screen: Pick<RoomScreenState<unknown, unknown, unknown>, "view" | "waitSeconds" | "needsClick">;
  onContinue: () => void;
}

/** What lies over the playfield while the player can't play: a lost connection, a pause, or a lost pointer lock. */
export function MatchNotice({
  screen: { view, waitSeconds, needsClick },
  onContinue,
}: MatchNoticeProps): ReactNode {
  const match = openMatchOf(view);
  if (view.connection === "reconnecting")
    return (
      <div className={styles.notice}>
        <p role="alert">{m.room_reconnecting()}</p>
      </div>
    );
  if (match?.phase === "paused") {
    const awaited = match.awaited.filter((seat) => seat !== ownSeatOf(view));
    const names = awaited.map((seat) => memberName(match.players[seat])).join(", ");
    return (
      <div className={styles.notice}>
        <p role="alert">{names === "" ? m.room_resuming() : m.room_awaiting({ names })}</p>
        {names !== "" && <small role="timer">{m.room_time_to_return({ seconds: waitSeconds ?? 0 })}</small>}
      </div>
    );
  }
  return (
    needsClick && (
      <button type="button" autoFocus className={styles.continue} onClick={onContinue}>
        <span className={styles.notice} data-above={match?.phase === "countdown"}>
          {match?.phase === "countdown" ? m.room_click_to_play() : m.room_click_to_continue()}
          <small>{match?.phase === "countdown" ? m.room_click_hint() : m.room_match_goes_on()}</small>
        </span>
      </button>
    )
  );
}
