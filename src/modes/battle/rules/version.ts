/** Raised whenever a seed and its commands would give another run. Links and saves carry it. */
export const RULES_VERSION = 3;
