import { Hint, ShareLink } from "@carom/ui";
import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { m } from "#messages";
import { urlOf } from "../../routes.ts";
import styles from "./room.module.css";

function QrCode({ text }: { text: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 2 });
    const squares = code.data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size: code.size, path: squares.join("") };
  }, [text]);
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={m.invitation_qr_code()}>
      <path d={path} />
    </svg>
  );
}

const isLoopback = (): boolean => /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** A room's link, as text to copy and as a QR code. `children` stand beside the QR code. */
export function Invitation({
  game,
  code,
  children,
}: {
  game: string;
  code: string;
  children: ReactNode;
}): ReactNode {
  const link = urlOf({ name: "room", game, code });
  return (
    <>
      <div className={styles.invitation}>
        <div>{children}</div>
        <QrCode text={link} />
      </div>
      <ShareLink href={link} />
      {isLoopback() && <Hint>{m.invitation_loopback()}</Hint>}
    </>
  );
}
