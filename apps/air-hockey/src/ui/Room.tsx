import {
  GameLayout,
  type LeaveGuard,
  type Manifest,
  type Phase,
  ResultSummary,
  Sheet,
  usePath,
} from "@carom/shell";
import {
  Button,
  ButtonLink,
  ButtonRow,
  confirm,
  ErrorText,
  Heading,
  Hint,
  type Question,
  TextField,
  useObservable,
} from "@carom/ui";
import { type ReactNode, useState } from "react";
import type { Line } from "../online/connection.ts";
import { MAX_PASSWORD, type Standing } from "../online/protocol.ts";
import type { Match } from "../rules/index.ts";
import { rivalOf } from "../rules/table.ts";
import { summaryOf } from "../summary.ts";
import { TEAMS } from "../view/paint.ts";
import { LOBBY } from "./addresses.ts";
import { Invitation } from "./Invitation.tsx";
import styles from "./online.module.css";
import { Scoreboard } from "./Scoreboard.tsx";
import { UpdateButton } from "./UpdateButton.tsx";
import { Visit } from "./visit.ts";

const leave = (
  <ButtonLink plain href={LOBBY}>
    Leave
  </ButtonLink>
);

function Door({ fault, onTry }: { fault: string | undefined; onTry: (password: string) => void }): ReactNode {
  const [password, setPassword] = useState("");
  return (
    <Sheet label="Password">
      <Heading title="Knock, knock">This room has a password.</Heading>
      <form className={styles.door} action={() => onTry(password)}>
        <TextField
          label="Password"
          type="password"
          autoFocus
          maxLength={MAX_PASSWORD}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button primary type="submit">
          Join
        </Button>
      </form>
      <ErrorText>{fault}</ErrorText>
    </Sheet>
  );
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
  const { seat, winner, forfeit, rematch, rivalHere } = standing;
  const verdict = `${winner === seat ? "You win" : "You lose"}${forfeit ? " by forfeit" : ""}`;
  const wish = rematch[seat]
    ? "Waiting for your rival to agree."
    : rematch[rivalOf(seat)] && "Your rival wants a rematch.";
  return (
    <Sheet label="Results">
      <ResultSummary summary={summaryOf(match, verdict, seat)} />
      <output>
        <Hint>{rivalHere ? wish : "Your rival has left."}</Hint>
      </output>
      <ButtonRow>
        <Button primary autoFocus disabled={rematch[seat]} onClick={onRematch}>
          {rivalHere ? "Rematch" : "Wait for another"}
        </Button>
        {leave}
      </ButtonRow>
    </Sheet>
  );
}

const FORFEIT: Question = {
  title: "Leave the match?",
  text: "Your rival wins if you do. The match goes on meanwhile.",
  confirm: "Leave",
  cancel: "Play on",
};

const confirmForfeit: LeaveGuard = (signal) => confirm(FORFEIT, signal);

function phaseOf({ state, standing }: Line, count: number): Phase {
  if (state === "lost") return "paused";
  if (state !== "seated" || !standing) return state === "joining" ? "waiting" : "menu";
  return standing.phase === "playing" && count > 0 ? "countdown" : standing.phase;
}

export function Room({ manifest }: { manifest: Manifest }): ReactNode {
  const [, code = ""] = usePath();
  const [visit] = useState(() => new Visit(code));
  const line = useObservable(visit.line);
  const { count, ended, ...score } = useObservable(visit.shown);
  const { state, pingMs, fault } = line;
  const standing = state === "seated" || state === "lost" ? line.standing : undefined;
  const phase = phaseOf(line, count);
  const atStake = standing !== undefined && standing.phase !== "waiting" && standing.phase !== "over";

  const hud = standing && (
    <div className={styles.hud}>
      <Scoreboard hud={score} nearSeat={standing.seat} />
      <p>
        {standing.phase === "waiting" ? "Warm-up" : `You are ${TEAMS[standing.seat].name.toLowerCase()}`}
        {pingMs !== undefined && ` · ping ${pingMs} ms`}
      </p>
    </div>
  );
  const pause = phase === "paused" && (
    <p role="alert" className={styles.away}>
      {state === "lost"
        ? "The connection is lost. Getting back to your seat…"
        : `Your rival has dropped out, and has ${count} s to return.`}
    </p>
  );

  return (
    <GameLayout
      {...{ manifest, phase, count, hud }}
      attach={visit.attach}
      home={LOBBY}
      homeLabel="Leave the room"
      confirmLeave={atStake ? confirmForfeit : undefined}
      overlay={pause}
    >
      {state === "locked" && (
        <Door fault={fault} onTry={(password) => void visit.connection?.join(password)} />
      )}
      {state === "ended" && (
        <Sheet label="Closed">
          <Heading title="No match here" />
          <ErrorText>{fault}</ErrorText>
          <UpdateButton fault={fault} />
          <ButtonLink href={LOBBY}>To the lobby</ButtonLink>
        </Sheet>
      )}
      {standing?.phase === "waiting" && <Invitation standing={standing} code={code.toUpperCase()} />}
      {standing?.phase === "over" && ended && (
        <Ending standing={standing} match={ended} onRematch={() => visit.connection?.rematch()} />
      )}
    </GameLayout>
  );
}
