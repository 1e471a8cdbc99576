// Written by `npm run balance:fit`.
export const WEIGHTS: readonly number[] = [
  0.971, // having the move
  13.976, // health
  2.176, // health, near the turn limit
  2.826, // mana
  0.045, // mana, when near the maximum
  1.315, // mana that there is time to spend
  0.314, // can pay for Lullaby
  0.069, // can pay for Fireball
  0.335, // can ignite poison
  -1.671, // poisoned
  -0.888, // paralysed
  0.55, // guarding
  -0.004, // alert
];
