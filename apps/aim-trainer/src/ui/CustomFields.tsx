import { challengeLink, type SetupFormProps } from "@carom/shell";
import { Hint, NumberField, RadioGroup, ShareLink, Toggle } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { capacityOf } from "../analysis/max-target-count.ts";
import { rules } from "../rules/index.ts";
import {
  CUSTOM_RANGES,
  type CustomField,
  type CustomRoom,
  type CustomSetup,
  DEFAULT_ROOM,
  FIRE_MODES,
  isWholeField,
  STRAFE_STYLES,
} from "../rules/setup.ts";
import styles from "./custom-fields.module.css";
import { DrillName } from "./DrillName.tsx";

const FIRE_LABELS = { click: m.custom_fire_click, held: m.custom_fire_held };
const STRAFE_LABELS = { smooth: m.custom_strafe_smooth, sudden: m.custom_strafe_sudden };

function describeCapacity(setup: CustomSetup): string {
  const { min, max } = capacityOf(setup);
  if (min !== max) return m.custom_range_fits({ min, max });
  return max < setup.count ? m.custom_some_fit({ count: max }) : m.custom_all_fit({ count: max });
}

function numberField<Field extends CustomField>(
  values: Record<Field, number>,
  change: (changes: Partial<Record<CustomField, number>>) => void,
  [label, field, step]: [string, Field, number],
): ReactNode {
  return (
    <NumberField
      {...{ label, step }}
      {...CUSTOM_RANGES[field]}
      inline
      patient
      whole={isWholeField(field)}
      value={values[field]}
      onChange={(value) => change({ [field]: value })}
    />
  );
}

function RoomFields({
  room,
  onChange,
}: {
  room: CustomRoom;
  onChange: (room: CustomRoom) => void;
}): ReactNode {
  const change = (changes: Partial<CustomRoom>): void => onChange({ ...room, ...changes });
  return (
    <>
      <div>
        {numberField(room, change, [m.custom_spread(), "spread", 10])}
        {numberField(room, change, [m.custom_health(), "health", 1])}
      </div>
      <div className={styles.pair}>
        <Toggle label={m.custom_depths()} checked={room.depths} onChange={(depths) => change({ depths })} />
        <Toggle
          label={m.custom_head_height()}
          checked={room.headHeight}
          onChange={(headHeight) => change({ headHeight })}
        />
        <RadioGroup
          label={m.custom_fire()}
          options={FIRE_MODES.map((value) => ({ value, label: FIRE_LABELS[value]() }))}
          value={room.fire}
          onChange={(fire) => change({ fire })}
        />
        <RadioGroup
          label={m.custom_strafe()}
          options={STRAFE_STYLES.map((value) => ({ value, label: STRAFE_LABELS[value]() }))}
          value={room.strafe}
          onChange={(strafe) => change({ strafe })}
        />
      </div>
    </>
  );
}

export function CustomFields({ setup, change }: SetupFormProps<CustomSetup>): ReactNode {
  const { room } = setup;
  return (
    <>
      <DrillName {...{ setup, change }} />
      <RadioGroup
        label={m.custom_place()}
        options={[
          { value: false, label: m.custom_place_wall() },
          { value: true, label: m.custom_place_room() },
        ]}
        value={room !== undefined}
        onChange={(isInRoom) => change({ room: isInRoom ? DEFAULT_ROOM : undefined })}
      />
      <div>
        {numberField(setup, change, [m.custom_size(), "size", 0.05])}
        {numberField(setup, change, [m.custom_count(), "count", 1])}
        {!room && <output className={styles.capacity}>{describeCapacity(setup)}</output>}
        {numberField(setup, change, [m.custom_speed(), "speed", 0.5])}
        {numberField(setup, change, [m.custom_life(), "lifetime", 0.25])}
        {numberField(setup, change, [m.custom_length(), "length", 5])}
      </div>
      {room && <RoomFields room={room} onChange={(changed) => change({ room: changed })} />}
      <Hint>
        {m.drill_name_hint()} {m.custom_hint()} {room && m.custom_room_hint()}
      </Hint>
      <ShareLink href={challengeLink(rules.id, { setup })} />
    </>
  );
}
