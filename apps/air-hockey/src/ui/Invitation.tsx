import { Sheet, urlOf } from "@carom/shell";
import { ButtonLink, Hint, ShareLink } from "@carom/ui";
import type { ReactNode } from "react";
import { encode } from "uqr";
import { m } from "#messages";
import type { Standing } from "../online/protocol.ts";
import { LOBBY, roomAt } from "./addresses.ts";
import styles from "./online.module.css";
import { roomTitleOf } from "./room-title.ts";

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 2 });
  const squares = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={m.invitation_qr_code()}>
      <path d={squares.join("")} />
    </svg>
  );
}

const isLoopback = (): boolean => /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** The sheet of a player who waits for a rival. */
export function Invitation({ standing, code }: { standing: Standing; code: string }): ReactNode {
  const { quick } = standing;
  const title = roomTitleOf({ ...standing, code });
  const link = urlOf(roomAt(code));
  return (
    <Sheet label={m.invitation()}>
      <div className={styles.invitation}>
        <div>
          <h1>{quick ? m.invitation_searching() : title}</h1>
          <Hint>{quick ? m.invitation_searching_hint() : m.invitation_hint()}</Hint>
          {!quick && !title.includes(code) && <p className={styles.code}>{code}</p>}
        </div>
        {!quick && <QrCode text={link} />}
      </div>
      {!quick && <ShareLink href={link} />}
      {!quick && isLoopback() && <Hint>{m.invitation_loopback()}</Hint>}
      {quick && (
        <ButtonLink plain href={LOBBY}>
          {m.leave()}
        </ButtonLink>
      )}
    </Sheet>
  );
}
