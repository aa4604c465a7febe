/** A step of the build: puts the JSON Schema into the package. */
import { writeFileSync } from "node:fs";
import { jsonSchemaText, SCHEMA_FILE } from "../scenario/json-schema.js";

writeFileSync(new URL(`../${SCHEMA_FILE}`, import.meta.url), jsonSchemaText());
