#!/usr/bin/env node
import { quietOnClosedPipe } from "./console.js";
import { exitStatusOf } from "./exit-status.js";

quietOnClosedPipe();
process.exitCode = await exitStatusOf(process.argv.slice(2));
