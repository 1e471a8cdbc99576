import type { daily as english } from '../en/daily.ts';
import type { Translated } from '../translator.ts';

export const daily: Translated<typeof english> = {
  'command.daily': 'Las cinco cuentas del día de este servidor, en privado',

  'go.daily': 'Reto diario',
  'daily.title': '🗓️ Reto diario · {date, date, medium}',
  'daily.rules':
    '{sums, number} cuentas, de fácil a difícil, iguales para todo el servidor. Tienes un intento para cada una.',
  'daily.stakes':
    '{streak, plural, =0 {🔥 Termínalo, aciertes o no, para empezar una racha y ganar {xp, number} XP extra.} other {🔥 Termínalo, aciertes o no, para lograr una **racha de {next, number} días** y {xp, number} XP extra.}}',
  'daily.sum': 'Cuenta {step, number} de {sums, number}',
  'daily.oneTry': 'Un solo intento. Si no te sale, arriésgate: no pierdes la racha.',
  'daily.clockWaits': '**Responder** muestra la cuenta y pone en marcha su reloj.',
  'daily.clockRuns': 'El reloj de esta cuenta ya corre.',
  'daily.pastMidnight': 'Este es el de ayer. Aún vale si lo terminas en la hora que sigue a la medianoche.',
  'daily.score': 'Aciertos: **{right, number} de {sums, number}**',
  'daily.time': '⏱️ **{minutes, number}:{seconds, number, ::00}**',
  'daily.streak': '🔥 Racha de **{streak, plural, one {# día} other {# días}}**',
  'daily.paid': '🎁 +{xp, number} XP, incluido un extra de {bonus, number}',
  'daily.next': 'El próximo reto llega {when}.',
  'daily.todayWaits': 'Ese era el de ayer. El de hoy ya te espera.',
  'daily.share': 'Compartir',
  'daily.tryIt': 'Jugar el reto',
  'which.daily': 'Reto diario: {text}',
  'history.source.daily': 'reto diario',

  'ranking.streak.tab': 'Racha',
  'ranking.streak.title': '🏆 Clasificación por racha',
  'ranking.streak.measure': 'Días seguidos de `/daily`',
  'ranking.streak.value': '🔥 **{value, plural, one {# día} other {# días}}**',
  'ranking.streak.entry': 'Termina el `/daily` de hoy para empezar una racha.',

  'refusal.dailyTaken': 'Ya jugaste el reto de hoy. El próximo llega {when}.',
  'refusal.dailyOver': 'Ese reto ya terminó, así que tu respuesta no contó. El de hoy está en `/daily`.',
  'refusal.dailySumAnswered': 'Ya habías respondido esa cuenta, así que esta respuesta no vale.',
  'refusal.dailyShared': 'Ya compartiste este resultado.',
  'refusal.dailyNotKept': 'Solo puedes compartir tu último reto diario, una vez terminado.',
};
