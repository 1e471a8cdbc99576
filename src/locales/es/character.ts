import type { character as english } from '../en/character.ts';
import type { Translated } from '../translator.ts';

export const character: Translated<typeof english> = {
  'command.character': 'Ponle nombre a tu personaje',
  'command.character.create': 'Ponle nombre a tu personaje, sin perder tu progreso',
  'command.character.rename': 'Cámbiale el nombre a tu personaje',
  'command.character.name': 'Hasta {max, number} caracteres, en cualquier alfabeto',
  'command.stats': 'Muestra la ficha de un personaje',
  'command.stats.user': 'De quién; si lo omites, la tuya',
  'command.levelup': 'Gasta XP para subir de nivel, y recupera la vida y el maná',

  'sheet.duelling': '⚔️ en pleno duelo: la vida y el maná son los del duelo',
  'sheet.pickName': 'Elige un nombre con `/character create`.',
  'sheet.named': '📜 Ahora te llamas {name}',
  'sheet.vitals': 'Nombre: {name}\nNivel: {level, number}\nVida: {health, number}\nManá: {mana, number}',
  'sheet.record':
    'XP: {xp, number}/{xpNeeded, number}\nPuntuación: {score, number}\nDuelos: {wins, plural, one {# victoria} other {# victorias}}, {losses, plural, one {# derrota} other {# derrotas}}, {draws, plural, one {# empate} other {# empates}}',
  'sheet.badges': '{held, number} de {all, number} insignias',
  'sheet.dayStreak': '🔥 Racha de {dayStreak, plural, one {# día} other {# días}}',
  'sheet.rating': 'Rating: {rating, number}',

  'card.level': '{name}, nivel {level}',
  'card.health': 'Vida',
  'card.mana': 'Maná',
  'card.xp': 'XP',
  'card.wins': 'Victorias',
  'card.losses': 'Derrotas',
  'card.draws': 'Empates',
  'card.rating': 'Rating',
  'card.tower': 'Torre',
  'card.spire': 'Aguja',
  'card.score': 'Puntos',

  'level.reached': '✨ ¡{name} sube al nivel {level, number}!',
  'level.restored': '❤️ Vida y maná otra vez al máximo.',
  'level.newTitle': '🎖️ Nuevo título: **{title}**',
  'level.newFloors': '🗼 La torre está abierta hasta el piso {floor, number}.',
  'level.newClass': '{emoji} Nueva clase: **{name}**',
  'level.newRelic': '{emoji} Nueva reliquia en la Aguja: **{name}**',
  'level.newRunHealth': '💪 Tus ascensos a la Aguja ahora empiezan con {health, number} de vida.',
  'level.next.relic': '🔜 El nivel {level, number} añade una reliquia a la Aguja.',
  'level.next.runHealth': '🔜 El nivel {level, number} te da más vida en la Aguja.',
  'level.next.class': '🔜 El nivel {level, number} desbloquea una clase.',
  'level.next.floors': '🔜 El nivel {level, number} abre más pisos de la torre.',
  'level.next.title': '🔜 El nivel {level, number} trae un título nuevo.',
  'level.allOpen':
    '{badges, plural, =0 {🔜 Ya lo tienes todo, y la Aguja cambia cada lunes.} one {🔜 Todo desbloqueado. Aún te falta # insignia.} other {🔜 Todo desbloqueado. Aún te faltan # insignias.}}',
  'level.progress': '{xp, number}/{needed, number} XP para el nivel {level, number}',
  'level.affordable': 'Ya tienes XP para subir de nivel.',
  'level.distance': 'Estás a {xp, number} XP del nivel {level, number}.',

  'title.fingerCounter': 'Cuentadedos',
  'title.tallyKeeper': 'Marcapalitos',
  'title.carrierOnes': 'Me Llevo Una',
  'title.abacusSquire': 'Aprendiz del Ábaco',
  'title.bracketBreaker': 'Rompeparéntesis',
  'title.knightTimesTable': 'Jinete de las Tablas',
  'title.greatDivider': 'Terror del Dividendo',
  'title.higherPower': 'Gran Potencia',
  'title.primeMover': 'Máximo Exponente',
  'title.beyondMeasure': 'Inconmensurable',

  'refusal.botHasNoSheet': 'Los bots no tienen personaje. Elige a una persona u omite `user`.',
  'refusal.offerSpent': 'Ya usaste este botón. Con `/levelup` puedes subir otro nivel.',
  'refusal.alreadyNamed': 'Ya tienes un personaje: {name}. Cámbiale el nombre con `/character rename`.',
  'refusal.notEnoughXp':
    'El siguiente nivel cuesta {needed, number} XP y tienes {xp, number}. Gana más con aciertos y duelos.',
  'refusal.badName.stackedAccents':
    'Un nombre no puede apilar más de cuatro acentos en una letra: taparían las líneas de alrededor.',
  'refusal.badName.empty': 'Un nombre necesita al menos un carácter visible.',
  'refusal.badName.tooLong':
    'Un nombre admite hasta {max, number} caracteres, o menos si son emojis compuestos o llevan muchos acentos.',
  'refusal.badName.hiddenCharacters':
    'Un nombre no puede llevar caracteres de control ni de cambio de dirección. Escríbelo en vez de pegarlo.',
};
