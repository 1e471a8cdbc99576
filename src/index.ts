export { GameCharacter } from './game/character.ts';
