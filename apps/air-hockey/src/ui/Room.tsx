import {
  GameLayout,
  type LeaveGuard,
  type Manifest,
  type Phase,
  ResultSummary,
  Sheet,
  useRoute,
} from "@carom/shell";
import {
  Button,
  ButtonLink,
  ButtonRow,
  confirm,
  ErrorText,
  Heading,
  Hint,
  TextField,
  useObservable,
} from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { summaryOf } from "../match-summary.ts";
import type { Line } from "../online/connection.ts";
import type { Failure } from "../online/desk.ts";
import { MAX_PASSWORD, type Standing } from "../online/protocol.ts";
import type { Match } from "../rules/index.ts";
import { rivalOf } from "../rules/table.ts";
import { LOBBY } from "./addresses.ts";
import { failureText } from "./failure-text.ts";
import { Invitation } from "./Invitation.tsx";
import styles from "./online.module.css";
import { Scoreboard } from "./Scoreboard.tsx";
import { UpdateButton } from "./UpdateButton.tsx";
import { Visit } from "./visit.ts";

function Door({
  failure,
  onTry,
}: {
  failure: Failure | undefined;
  onTry: (password: string) => void;
}): ReactNode {
  const [password, setPassword] = useState("");
  return (
    <Sheet label={m.password()}>
      <Heading title={m.room_locked_title()}>{m.refusal_locked()}</Heading>
      <form className={styles.door} action={() => onTry(password)}>
        {/* Plain text, like the host's field: a password field turns off the input method that Hangul needs. */}
        <TextField
          label={m.password()}
          autoFocus
          maxLength={MAX_PASSWORD}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button primary type="submit">
          {m.join()}
        </Button>
      </form>
      <ErrorText>{failure && failureText(failure)}</ErrorText>
    </Sheet>
  );
}

function captionOf({ seat, winner, forfeit }: Standing): string {
  if (winner === seat) return forfeit ? m.result_win_by_forfeit() : m.result_win();
  return forfeit ? m.result_loss_by_forfeit() : m.result_loss();
}

function Ending({
  standing,
  match,
  onRematch,
}: {
  standing: Standing;
  match: Match;
  onRematch: () => void;
}): ReactNode {
  const { seat, rematch, rivalHere } = standing;
  const wish = rematch[seat] ? m.rematch_waiting() : rematch[rivalOf(seat)] && m.rematch_offered();
  return (
    <Sheet label={m.results()}>
      <ResultSummary summary={summaryOf(match, captionOf(standing), seat)} />
      <output>
        <Hint>{rivalHere ? wish : m.rematch_rival_left()}</Hint>
      </output>
      <ButtonRow>
        <Button primary autoFocus disabled={rematch[seat]} onClick={onRematch}>
          {rivalHere ? m.rematch() : m.rematch_new_rival()}
        </Button>
        <ButtonLink plain href={LOBBY}>
          {m.leave()}
        </ButtonLink>
      </ButtonRow>
    </Sheet>
  );
}

const confirmForfeit: LeaveGuard = (signal) =>
  confirm(
    { title: m.forfeit_title(), text: m.forfeit_text(), confirm: m.leave(), cancel: m.forfeit_cancel() },
    signal,
  );

/** The line under the score. */
function statusOf({ phase, seat }: Standing, pingMs: number | undefined): string {
  const side = seat === 0 ? m.room_you_are_red() : m.room_you_are_blue();
  const status = phase === "waiting" ? m.room_warm_up() : side;
  return pingMs === undefined ? status : m.room_status_with_ping({ status, ms: pingMs });
}

function phaseOf({ state, standing }: Line, count: number): Phase {
  if (state === "lost") return "paused";
  if (state !== "seated" || !standing) return state === "joining" ? "waiting" : "menu";
  return standing.phase === "playing" && count > 0 ? "countdown" : standing.phase;
}

export function Room({ manifest }: { manifest: Manifest }): ReactNode {
  const route = useRoute();
  const code = (route.name === "room" && route.code) || "";
  const [visit] = useState(() => new Visit(code));
  const line = useObservable(visit.line);
  const { count, ended, ...score } = useObservable(visit.shown);
  const { state, pingMs, failure } = line;
  const standing = state === "seated" || state === "lost" ? line.standing : undefined;
  const phase = phaseOf(line, count);
  const atStake = standing !== undefined && standing.phase !== "waiting" && standing.phase !== "over";

  const hud = standing && (
    <div className={styles.hud}>
      <Scoreboard hud={score} nearSeat={standing.seat} />
      <p>{statusOf(standing, pingMs)}</p>
    </div>
  );
  const pause = phase === "paused" && (
    <p role="alert" className={styles.away}>
      {state === "lost" ? m.room_reconnecting() : m.room_rival_dropped({ seconds: count })}
    </p>
  );

  return (
    <GameLayout
      {...{ manifest, phase, count, hud }}
      attach={visit.attach}
      home={LOBBY}
      homeLabel={m.room_leave()}
      confirmLeave={atStake ? confirmForfeit : undefined}
      overlay={pause}
    >
      {state === "locked" && (
        <Door failure={failure} onTry={(password) => void visit.connection?.join(password)} />
      )}
      {state === "ended" && (
        <Sheet label={m.room_closed()}>
          <Heading title={m.room_closed_title()} />
          <ErrorText>{failure && failureText(failure)}</ErrorText>
          <UpdateButton failure={failure} />
          <ButtonLink href={LOBBY}>{m.room_to_lobby()}</ButtonLink>
        </Sheet>
      )}
      {standing?.phase === "waiting" && <Invitation standing={standing} code={code.toUpperCase()} />}
      {standing?.phase === "over" && ended && (
        <Ending standing={standing} match={ended} onRematch={() => visit.connection?.rematch()} />
      )}
    </GameLayout>
  );
}
