import { type System, teachSpellings } from "../engine/index.js";
import { custom } from "./custom/index.js";
import { zombieSquad } from "./zombie-squad/index.js";
import { zsf } from "./zsf/index.js";

/** The first is the one that `init` and `rules` use unless told otherwise. */
export const SYSTEMS: readonly System[] = [zombieSquad, zsf, custom];

for (const { spellings } of SYSTEMS) teachSpellings(spellings);
