/** All that it takes to look a name up, to refuse input and to word the refusal, which nearly always go together. */
export * from "./limits.js";
export * from "./names.js";
export * from "./problems.js";
export * from "./wording.js";
