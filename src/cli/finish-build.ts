/** The part of the build that the compiler leaves undone. */
import { chmodSync, writeFileSync } from "node:fs";
import { jsonSchemaText, SCHEMA_FILE } from "../scenario/json-schema.js";

writeFileSync(new URL(`../${SCHEMA_FILE}`, import.meta.url), jsonSchemaText());
// npm does this only when it first links the command, and a rebuild makes the file anew.
chmodSync(new URL("main.js", import.meta.url), 0o755);
