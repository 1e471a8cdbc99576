import type { Rungs } from '../recipe.ts';
import type { Topic } from '../types.ts';
import { addition } from './addition.ts';
import { division } from './division.ts';
import { mixed } from './mixed.ts';
import { multiplication } from './multiplication.ts';
import { powers } from './powers.ts';
import { subtraction } from './subtraction.ts';

export const RUNGS: Record<Topic, Rungs> = { mixed, addition, subtraction, multiplication, division, powers };
