import type { Run } from "@carom/scoring";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { Fold } from "../controls/Fold.tsx";
import { useObserved } from "../observable.ts";
import { Hint } from "../screens/sheets.tsx";
import { useServer } from "../server.ts";
import { identity, setIdentity } from "./identity.ts";
import { NameForm } from "./NameForm.tsx";
import { maySend, outbox, receipts, send } from "./outbox.ts";

export const CONSENT =
  "Your name and the recordings of your ranked runs go to this arcade's server, where anyone can watch them.";

/** How sending a run has gone since the page was loaded, in words. Undefined if it has not been tried. */
export function useReceipt(id: string): string | undefined {
  const [receipt, waiting] = [useObserved(receipts)[id], useObserved(outbox).includes(id)];
  return receipt ?? (waiting ? "This run goes to the leaderboard as soon as the server answers." : undefined);
}

/** The offer to send a run to its leaderboard. It asks for a name and consent first, if it has to. */
export function SendRun({ run, label }: { run: Run; label: string }): ReactNode {
  const agreed = useObserved(identity)?.agreed;
  if (agreed) return <Button onClick={() => send(run)}>{label}</Button>;
  const agree = (name: string): void => {
    setIdentity(name, true);
    send(run);
  };
  return (
    <Fold label={label}>
      <Hint>{CONSENT}</Hint>
      <NameForm button="Agree and send" onName={agree} />
    </Fold>
  );
}

/** On the results: how a run fared on its leaderboard, or the offer to send it. */
export function Entering({ run }: { run: Run }): ReactNode {
  const server = useServer();
  const agreed = useObserved(identity)?.agreed;
  const receipt = useReceipt(run.id);
  if (!maySend(run) || server === "none" || server === "unknown") return null;
  if (!agreed) return <SendRun run={run} label="Put it on the leaderboard" />;
  return (
    <output>
      <Hint>
        {receipt}{" "}
        <a href={`#/scores/${run.game}/${run.board}`}>
          <u>{receipt ? "See it" : "See the leaderboard"}</u>
        </a>
      </Hint>
    </output>
  );
}
