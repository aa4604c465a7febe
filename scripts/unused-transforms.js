/** Takes the place of the Vega transforms that no chart uses. Vega registers them all, so a bundler cannot drop them. */
export {};
