import { expect, test } from "vitest";
import { ana, game, on } from "../../abilities/builders.js";
import { reportOf } from "../reports.js";

test("a report's replay has the short lines, which open to their dice, and an author's words stay text", async () => {
  const jab = { name: "Jab", to: "enemy", if: "d1 + 1 >= 2", set: { "target.lit": 0 }, damage: 2 };
  const party = [ana([on("turn", { say: "<b>{self}</b> & co" }), on("action", jab)])];
  const { files } = await reportOf("run", game({ stats: { lit: 0 }, party }), { runs: 10 });
  const story = /<div class="story">.*?The run ends/s.exec(files["report.html"])[0];
  const [, dice] = /<summary[^>]*>Ana hits rat 1 with Jab \(2 against 2\) for 2: 3 left\.<\/summary>(.*)/.exec(story);
  expect(dice).toContain("Ana rolls 1d1 for Jab: 1.");
  expect(story).toContain("&lt;b&gt;Ana&lt;/b&gt; &amp; co");
  expect(story).not.toMatch(/<b>|stays at/);
});
