import { RECORDINGS_KEPT } from "@carom/scoring/store";
import { hrefOf, navigate, openReplayFile, useScrollRestoration } from "@carom/shell";
import { errorMessageOf } from "@carom/storage";
import { ButtonLink, ErrorText, FileButton, Hint } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { findGame } from "../games.ts";
import { useRunHistory } from "../use-run-history.ts";
import styles from "./pages.module.css";
import { RunList } from "./RunList.tsx";

async function watchFile(file: File): Promise<void> {
  const { game } = await openReplayFile(file);
  if (!findGame(game)) throw new Error(m.replays_unknown_game({ game }));
  navigate({ name: "replay", game, source: "file" });
}

export function Replays(): ReactNode {
  const { runs = [], replayIds } = useRunHistory() ?? {};
  useScrollRestoration(replayIds !== undefined);
  const [errorText, setErrorText] = useState<string>();
  const openFile = (file: File): void =>
    void watchFile(file).catch((error: unknown) =>
      setErrorText(m.replays_open_failed({ file: file.name, reason: errorMessageOf(error) })),
    );
  return (
    <div className={styles.content}>
      <header className={styles.titleRow}>
        <h1>{m.replays_title()}</h1>
        <FileButton label={m.replays_open_file()} onPick={openFile} />
      </header>
      <ErrorText>{errorText}</ErrorText>
      <Hint>{m.replays_hint({ count: RECORDINGS_KEPT })}</Hint>
      {replayIds?.size === 0 && (
        <p>
          <ButtonLink href={hrefOf({ name: "hub" })}>{m.replays_pick_game()}</ButtonLink>
        </p>
      )}
      {replayIds && (
        <RunList runs={runs.filter(({ id }) => replayIds.has(id))} replayIds={replayIds} showsGame />
      )}
    </div>
  );
}
