import type { Run } from "@carom/scoring";
import { canSendRun, identity, outbox, sendRun, sendStatuses, setIdentity } from "@carom/storage";
import { Button, Disclosure, Hint, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { hrefOf } from "../../routes.ts";
import { useServerState } from "../use-server-state.ts";
import { NameForm } from "./NameForm.tsx";

/** Says what is published, wherever the player is asked to agree. */
export const ConsentHint = (): ReactNode => <Hint>{m.consent()}</Hint>;

/** How sending a run has gone since the page was loaded, in words. Undefined if it has not been tried. */
export function useSendStatus(id: string): string | undefined {
  const status = useObservable(sendStatuses)[id];
  const isWaiting = useObservable(outbox).includes(id);
  return status?.() ?? (isWaiting ? m.send_pending() : undefined);
}

/** A button that sends a run to its leaderboard. It asks for a name and consent first, if it has to. */
export function SendRunButton({ run, label }: { run: Run; label: string }): ReactNode {
  const agreed = useObservable(identity)?.agreed;
  if (agreed) return <Button onClick={() => sendRun(run)}>{label}</Button>;
  const agree = (name: string): void => {
    setIdentity(name, true);
    sendRun(run);
  };
  return (
    <Disclosure label={label}>
      <ConsentHint />
      <NameForm button={m.agree_and_send()} onName={agree} />
    </Disclosure>
  );
}

/** On the results: how a run fared on its leaderboard, or a button that sends it. */
export function LeaderboardStatus({ run }: { run: Run }): ReactNode {
  const server = useServerState();
  const agreed = useObservable(identity)?.agreed;
  const status = useSendStatus(run.id);
  if (!canSendRun(run) || server === "none" || server === "unknown") return null;
  if (!agreed) return <SendRunButton run={run} label={m.put_on_leaderboard()} />;
  return (
    <output>
      <Hint>
        {status}{" "}
        <a href={hrefOf({ name: "scores", game: run.game, board: run.board })}>
          <u>{status ? m.see_it() : m.see_leaderboard()}</u>
        </a>
      </Hint>
    </output>
  );
}
