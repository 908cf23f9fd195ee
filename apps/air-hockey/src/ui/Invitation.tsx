import { Sheet } from "@carom/shell";
import { ButtonLink, Hint, ShareLink } from "@carom/ui";
import type { ReactNode } from "react";
import { encode } from "uqr";
import type { Standing } from "../online/protocol.ts";
import { LOBBY } from "./addresses.ts";
import styles from "./online.module.css";

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 2 });
  const squares = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

const isLoopback = (): boolean => /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** The sheet of a player who waits for a rival. */
export function Invitation({
  standing: { title, quick },
  code,
}: {
  standing: Standing;
  code: string;
}): ReactNode {
  return (
    <Sheet label="Invitation">
      <div className={styles.invitation}>
        <div>
          <h1>{quick ? "Looking for a rival" : title}</h1>
          <Hint>
            {quick
              ? "Warm up against the computer meanwhile."
              : "Pass on the link or the code, and warm up until your friend comes."}
          </Hint>
          {!quick && !title.includes(code) && <p className={styles.code}>{code}</p>}
        </div>
        {!quick && <QrCode text={location.href} />}
      </div>
      {!quick && <ShareLink href={location.href} />}
      {!quick && isLoopback() && (
        <Hint>For another device, start Carom with --host and open the address that it prints.</Hint>
      )}
      {quick && (
        <ButtonLink plain href={LOBBY}>
          Leave
        </ButtonLink>
      )}
    </Sheet>
  );
}
