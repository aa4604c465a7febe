/** Building whole encounters by controls alone, in Chromium. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saved } from "./report-pages.js";
import { button, card, pick, printed, profile, settled, tab, written } from "./workbench-page.js";

async function newEncounter(game) {
  const [{ cwd, url }, { visit }] = await Promise.all([written({}), profile()]);
  const page = await visit(url);
  await button(page, new RegExp(`^${game}`)).click();
  await button(page, "New encounter").click();
  return { page, cwd };
}

async function type(within, label, value) {
  await within.getByLabel(label, { exact: true }).first().fill(value);
  await within.page().keyboard.press("Enter");
}

/** The saved file, once the command line is seen to give the page's figure for it. */
async function savedAndPlayed(page, cwd) {
  const figure = await settled(page);
  const { bytes } = await saved(page, button(page, "Save"));
  writeFileSync(join(cwd, "built.yaml"), bytes);
  expect(await printed(cwd, "built.yaml")).toBe(figure);
  return String(bytes);
}

test("a d20 encounter is built by controls alone", async () => {
  const { page, cwd } = await newEncounter("Fifth edition");
  await type(page.locator(".build"), "Runs", "2000");
  await (await card(page, "Wizard")).getByRole("button", { name: "Remove Wizard" }).click();
  await pick(page, "Add a member to the party", "fighter");
  await type(await card(page, "Fighter 2"), "Name", "Brakka");
  const brakka = await card(page, "Brakka");
  await type(await card(brakka, "Longsword"), "Dice", "2d6");
  await brakka.locator("..").getByText("Longsword. +5 to hit, 2d6 + 5 slashing damage.").waitFor();

  const rogue = await card(page, "Rogue");
  await type(rogue, "Level", "7");
  await button(await card(rogue, "evasion"), "Remove evasion").click();
  await button(rogue, "Unset without").waitFor();
  await button(page, "Undo").click();
  await card(rogue, "evasion");
  await button(page, "Redo").click();

  const ambush = await card(page, "Ambush");
  await button(ambush, "Take out ogre").click();
  await pick(page, "Add a foe to the foes of Ambush", "owlbear");
  await type(ambush, "How many owlbear", "3");
  await button(ambush, "Add a map to the map of Ambush").click();
  await type(await card(ambush, "Far"), "Name", "Den");
  await ambush.getByLabel("The party starts in", { exact: true }).selectOption("Middle");
  await ambush.locator(".map:visible", { hasText: "Den" }).waitFor();

  const owlbear = await card(page, "owlbear");
  await owlbear.getByText("More settings").last().click();
  await type(owlbear, "Initiative", "7");
  await pick(page, "Add a status to the statuses of owlbear", "magic resistance");
  await (await card(owlbear, "magic resistance")).waitFor();

  const text = await savedAndPlayed(page, cwd);
  expect(text).toContain("# A monster goes by its name");
  expect(text).toContain(
    "{ name: Brakka, base: fighter, level: $level, abilities: [{ name: Longsword, with: { dice: 2d6 } }] }",
  );
  expect(text).toContain("foes: { goblin: $goblins, owlbear: 3 }, map: [Near, Middle, Den], start: { party: Middle }");
  expect(text).toContain("owlbear: { stats: { initiative: 7 }, statuses: [magic resistance] }");
  expect(text).toContain("base: rogue, level: 7, without: [evasion] }");
  expect(text).not.toContain("Wizard");
});

test("a zombie encounter is built by controls alone, and a rename takes its knob along as one Undo", async () => {
  const { page, cwd } = await newEncounter("Zombie Squad");
  await type(page.locator(".build"), "Runs", "2000");
  await pick(page, "Add a member to the party", "a new member");
  await (await card(page, "Newcomer")).getByLabel("Survival", { exact: true }).selectOption("d12");
  await pick(page, "Add an item to the stuff of Newcomer", "Fire axe");
  await pick(page, "Add a house rule to the house rules", "critical, for all members");
  await pick(page, "Add a step to the scenes", "fight");
  await pick(page, "Add a foe to the foes of New fight", "a new foe");
  await type(await card(page, "new foe"), "Name", "bloater");
  await card(page, "bloater");
  await pick(page, "Add an ability to the abilities of bloater", "burst");
  await type(await card(page, "burst"), "Victims", "3");
  await page.getByText("When it dies, 3 random enemies").first().waitFor();
  await button(page, "Move New fight earlier").click();
  await button(await card(page, "Stockroom"), "Remove Stockroom").click();
  await settled(page);

  await tab(page, "Knobs");
  await pick(page, "Add a knob", "bloater New fight", /chain.New fight.foes.bloater/);
  await tab(page, "Build");
  await type(await card(page, "New fight"), "Name", "Cellar");
  await card(page, "Cellar");
  await tab(page, "Knobs");
  await page.getByRole("slider", { name: /Cellar/ }).waitFor();
  await button(page, "Undo").click();
  await page.getByRole("slider", { name: /New fight/ }).waitFor();
  await button(page, "Redo").click();

  const text = await savedAndPlayed(page, cwd);
  expect(text.match(/(?<=fight: )[\w ]+/g)).toEqual(["Car park", "Cellar", "Loading bay"]);
  expect(text).toContain("# Steps are played in order.");
  expect(text).toContain("{ name: Newcomer, survival: d12, stuff: [{ name: Fire axe, weapon: d10 }] }");
  expect(text).toContain("bloater: { hp: 10, abilities: [{ use: burst, with: { victims: 3 } }] }");
  expect(text).toContain("critical: { for: members }");
  expect(text).not.toContain("Stockroom");
});
