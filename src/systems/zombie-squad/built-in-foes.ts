export const BUILT_IN_FOES = {
  weak: { difficulty: 2, hp: 4, bite: "d4", mv: 2 },
  average: { difficulty: 4, hp: 8, bite: "d6", mv: 4 },
  strong: { difficulty: 6, hp: 12, bite: "d8", mv: 6 },
  unique: { difficulty: 8, hp: 20, bite: "d10", mv: 8 },
};
