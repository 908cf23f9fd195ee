import { medalOf, type Run } from "@carom/scoring";
import { loadReplay } from "@carom/storage";
import { Button, formatDate, Icon, isShareDismissed, ShareLink, scrollIntoView, useAsync } from "@carom/ui";
import { Share2 } from "lucide";
import { type ReactNode, useCallback, useState } from "react";
import { m } from "#messages";
import { challengeLink } from "../../challenge-link.ts";
import type { Summary } from "../../game.ts";
import type { Manifest } from "../../manifest.ts";
import { urlOf } from "../../routes.ts";
import { medalName } from "../daily/MedalIcon.tsx";
import styles from "../results.module.css";
import { paintResult } from "./result-picture.ts";

interface ShareResultProps {
  manifest: Manifest;
  summary: Summary;
  run: Run;
}

interface Shareable {
  text: string;
  url: string;
  picture: HTMLCanvasElement;
  file: File;
}

/** A link to the same game with this score to beat, or to the game's menu if the recording is gone. */
async function linkTo({ game, id, score, board, incomplete, winner }: Run): Promise<string> {
  const replay = await loadReplay(game, id).catch(() => undefined);
  if (!replay) return urlOf({ name: "game", game });
  const { setup, seed } = replay.recording;
  const hasScoreToBeat = !incomplete && (winner === undefined || board !== undefined);
  return challengeLink(game, { setup, seed, ...(hasScoreToBeat && { score, board }) });
}

async function prepare({ manifest, summary, run }: ShareResultProps): Promise<Shareable> {
  const { caption, headline, stars } = summary;
  const medal = medalOf(manifest, run);
  const notes = [
    run.day && formatDate(run.day),
    medal && medalName(medal),
    run.board === undefined && m.unranked(),
  ];
  const note = notes.filter(Boolean).join(" · ");
  const picture = paintResult(manifest, summary, note, medal);
  const blob = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve));
  return {
    text: [`Carom ${manifest.title}`, caption, headline, "★".repeat(stars ?? 0), note]
      .filter(Boolean)
      .join(" · "),
    url: await linkTo(run),
    picture,
    file: new File(blob ? [blob] : [], `carom-${manifest.id}.png`, { type: "image/png" }),
  };
}

/** Shares a picture of a result and a link, by the device's share sheet. Without one, it shows both. */
export function ShareResult({ manifest, summary, run }: ShareResultProps): ReactNode {
  // A share sheet opens only straight after a tap, so all is prepared before.
  const { value: shareable } = useAsync(
    useCallback(() => prepare({ manifest, summary, run }), [manifest, summary, run]),
  );
  const [shownPicture, setShownPicture] = useState<string>();
  if (!shareable) return null;
  const { text, url, picture, file } = shareable;

  async function share(): Promise<void> {
    try {
      const withPicture = { files: [file], text };
      await navigator.share(navigator.canShare?.(withPicture) ? { ...withPicture, url } : { text, url });
    } catch (error) {
      if (!isShareDismissed(error)) setShownPicture(picture.toDataURL());
    }
  }

  if (!shownPicture) {
    return (
      <Button onClick={() => void share()}>
        <Icon icon={Share2} size={18} /> {m.share_result()}
      </Button>
    );
  }
  return (
    <>
      <a className={styles.picture} href={shownPicture} download={file.name}>
        <img src={shownPicture} alt="" /> {m.share_save_picture()}
      </a>
      <div ref={scrollIntoView}>
        <ShareLink label={m.share_text_and_link()} href={`${text} ${url}`} />
      </div>
    </>
  );
}
