/** All that it takes to look a name up and to refuse input, which nearly always go together. */
export * from "./limits.js";
export * from "./names.js";
export * from "./problems.js";
