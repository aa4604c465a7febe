/** Each member and each scene, against the pinned version. */
import type { VNode } from "preact";
import type { PinnedParts } from "../../backend/pinned.js";
import { asSentence } from "./parts.js";

type Table = PinnedParts["tables"][number];

/** On a narrow screen the tables would push the knobs far down, so there they begin closed. */
const HAS_ROOM = matchMedia("(min-width: 60rem)").matches;

function Cell({ was, now, change, isBetter }: Table["rows"][number]["cells"][number]): VNode {
  return (
    <td>
      <span>{was ?? "new"} →</span> <span>{now}</span>
      {change && <strong data-better={isBetter}>{change}</strong>}
    </td>
  );
}

function PartsTable({ noun, columns, rows, omitted }: Table): VNode {
  return (
    <>
      <table aria-label={`Each ${noun}`}>
        <thead>
          <tr>
            {[noun, ...columns].map((label) => (
              <th key={label} scope="col">
                {asSentence(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ path, name, cells }) => (
            <tr key={path}>
              <th scope="row">{name}</th>
              {cells.map((cell, i) => (
                <Cell key={i} {...cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {omitted > 0 && <p class="soft">{omitted} more are left out.</p>}
    </>
  );
}

export function AgainstPin({ tables, gone, isCurrent }: PinnedParts & { isCurrent: boolean }): VNode {
  return (
    <details class={isCurrent ? "pinned" : "pinned words stale"} open={HAS_ROOM}>
      <summary>Each member and scene, from the pinned version to this one</summary>
      {tables.map((table) => (
        <PartsTable key={table.noun} {...table} />
      ))}
      <p class="soft">
        A change is given where it is too large to be luck. A scene's figures are of all runs, also those that never get
        there.{gone.length > 0 && ` Only the pinned version has ${gone.join(", ")}.`}
      </p>
    </details>
  );
}
