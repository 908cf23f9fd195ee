import { RECORDINGS_KEPT } from "@carom/scoring/store";
import { openReplayFile } from "@carom/shell";
import { errorMessageOf } from "@carom/storage";
import { ButtonLink, ErrorText, FileButton, Hint } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { GAMES } from "../games.ts";
import { useHistory } from "../runs.ts";
import styles from "./pages.module.css";
import { RunList } from "./RunList.tsx";
import { useScrollMemory } from "./scroll.ts";

async function watch(file: File): Promise<void> {
  const { game, address } = await openReplayFile(file);
  if (!GAMES.some(({ id }) => id === game))
    throw new Error(`It is of “${game}”, which is not in this arcade`);
  location.assign(address);
}

export function Replays(): ReactNode {
  const { runs = [], recorded } = useHistory() ?? {};
  useScrollMemory(recorded !== undefined);
  const [fault, setFault] = useState<string>();
  const open = (file: File): void =>
    void watch(file).catch((error: unknown) =>
      setFault(`“${file.name}” can't be opened. ${errorMessageOf(error)}.`),
    );
  return (
    <div className={styles.wide}>
      <header className={styles.head}>
        <h1>Replays</h1>
        <FileButton label="Open a file" onPick={open} />
      </header>
      <ErrorText>{fault}</ErrorText>
      <Hint>
        Every run that you finish can be watched here: each game's latest {RECORDINGS_KEPT}, and all your
        bests. Online matches are not kept.
      </Hint>
      {recorded?.size === 0 && (
        <p>
          <ButtonLink href="#/">Pick a game</ButtonLink>
        </p>
      )}
      {recorded && <RunList runs={runs.filter(({ id }) => recorded.has(id))} recorded={recorded} mixed />}
    </div>
  );
}
