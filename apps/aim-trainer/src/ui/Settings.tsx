import type { Device } from "@carom/shell";
import { Disclosure, formatNumber, lazyComponent, useObservable } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { aimSettings, centimetresPerTurn } from "../view/aim-settings.ts";
import { ColourField } from "./ColourField.tsx";

const MouseFields = lazyComponent(async () => (await import("./SettingsFields.tsx")).MouseFields);
const ViewFields = lazyComponent(async () => (await import("./SettingsFields.tsx")).ViewFields);

/** A `Disclosure` that mounts its children when it is first opened, so that they are not downloaded before. */
function LazyDisclosure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <div onToggle={() => setWasOpened(true)}>
      <Disclosure label={label}>{wasOpened && children}</Disclosure>
    </div>
  );
}

export function Settings({ device }: { device: Device }): ReactNode {
  const cm = formatNumber(centimetresPerTurn(useObservable(aimSettings)), 2);
  if (device === "touch") return <ColourField label={m.settings_target_colour()} field="targetColour" />;
  return (
    <div>
      <LazyDisclosure label={m.settings_mouse({ cm })}>
        <MouseFields />
      </LazyDisclosure>
      <LazyDisclosure label={m.settings_view()}>
        <ViewFields />
      </LazyDisclosure>
    </div>
  );
}
