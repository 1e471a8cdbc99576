// Written by `npm run balance:fit`.
export const WEIGHTS: readonly number[] = [
  0.835, // having the move
  11.739, // health
  4.07, // health, near the turn limit
  2.379, // mana
  0.124, // mana, when near the maximum
  0.982, // mana that there is time to spend
  0.257, // can pay for Lullaby
  0.006, // can pay for Fireball
  0.403, // can ignite poison
  -1.18, // poisoned
  -0.767, // paralysed
  0.437, // guarding
  -0.01, // alert
];
