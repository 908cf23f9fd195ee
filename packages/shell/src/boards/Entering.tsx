import type { Run } from "@carom/scoring";
import type { ReactNode } from "react";
import { Fold } from "../controls/Fold.tsx";
import { useObserved } from "../observable.ts";
import { Hint } from "../screens/sheets.tsx";
import { useServer } from "../server.ts";
import { identity, setIdentity } from "./identity.ts";
import { NameForm } from "./NameForm.tsx";
import { hasLeaderboard, receipts, send } from "./outbox.ts";

export const CONSENT =
  "Your name and the recordings of your ranked runs go to this arcade's server, where anyone can watch them.";

/** On the results: how a run fared on its leaderboard, or the offer to send it. */
export function Entering({ run, history }: { run: Run; history: readonly Run[] }): ReactNode {
  const server = useServer();
  const agreed = useObserved(identity)?.agreed;
  const receipt = useObserved(receipts)[run.id];
  if (!hasLeaderboard(run) || server === "none" || server === "unknown") return null;
  if (agreed) {
    return (
      <output>
        <Hint>
          {receipt ?? "This run goes to the leaderboard as soon as the server answers."}{" "}
          <a href={`#/scores/${run.game}/${run.board}`}>
            <u>See it</u>
          </a>
        </Hint>
      </output>
    );
  }
  const agree = (name: string): void => {
    setIdentity(name, true);
    send(run, history);
  };
  return (
    <Fold label="Put it on the leaderboard">
      <Hint>{CONSENT}</Hint>
      <NameForm button="Agree and send" onName={agree} />
    </Fold>
  );
}
