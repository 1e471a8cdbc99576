import type { core as english } from '../en/core.ts';
import type { Translated } from '../translator.ts';

export const core: Translated<typeof english> = {
  'notice.serversOnly': 'Sumdown se juega en servidores. Usa este comando en uno.',
  'notice.unknownControl': 'No conozco ese botón o comando. `/help` muestra lo que sé hacer.',
  'notice.databaseBusy':
    'Ahora mismo no puedo acceder a mi base de datos. Inténtalo de nuevo en un momento: tus partidas te esperan.',
  'notice.fault': 'Algo falló por mi parte. Inténtalo de nuevo.',
  'notice.restarting': 'Me estoy reiniciando. Inténtalo de nuevo en un momento: tus partidas te esperan.',
  'notice.pressAgain': 'Tardé demasiado en abrir el formulario. Pulsa otra vez.',
  'notice.cannotPing':
    '⚠️ Ese rol se nombrará, pero no recibirá aviso. Permite que cualquiera lo mencione en **Ajustes del servidor > Roles**, o dame aquí el permiso de **mencionar todos los roles**.',
  'notice.posted': 'Tardé un poco, así que lo publiqué en el canal.',
  'notice.notPosted': 'Discord no aceptó mi mensaje. El reloj no corre mientras la partida no esté a la vista.',
  'notice.slowDown': 'Vas demasiado rápido, así que eso no contó. Inténtalo de nuevo {when}.',

  'refusal.gameGone': 'Esa partida ya no está guardada. ¡Empieza otra!',
  'refusal.cannotAttach':
    'Necesito el permiso **Adjuntar archivos** para enviar el archivo aquí. Avisa a un admin o prueba en otro canal.',
  'refusal.missingPermissions':
    'Para jugar en este canal necesito {permissions}. Avisa a un admin o prueba en otro canal.',
  'permission.view': 'Ver canal',
  'permission.send': 'Enviar mensajes',
  'permission.sendInThreads': 'Enviar mensajes en hilos',

  'channel.cannotWrite': '⚠️ No puedo escribir en {channel}.',
  'thread.notAdded': 'No me han añadido a este hilo privado, así que todavía no se puede jugar aquí.',
  'thread.howToAdd': 'Para añadirme a un hilo privado, menciona a {bot} en un mensaje del hilo.',

  'file.notAllowed':
    'No pude adjuntar el archivo. Hace falta el permiso **Adjuntar archivos**, y que Discord no haya limitado las subidas del servidor.',
  'file.part': 'No cabe en un solo mensaje: esta es la parte {part, number} de {parts, number}.',

  'go.duel': 'Duelo',
  'go.tower': 'Torre',
  'go.quiz': 'Quiz',
  'go.practice': 'Práctica',
  'go.stats': 'Ficha',
  'go.history': 'Historial',
  'go.leaderboard': 'Clasificación',
  'button.again': 'Otra vez',
  'button.answer': 'Responder',
  'button.cancel': 'Cancelar',
  'button.confirm': 'Confirmar',
  'button.download': 'Descargar',
  'button.join': 'Unirse',
  'button.levelUp': 'Subir nivel',
  'button.results': 'Resultados',
  'button.resume': 'Reanudar',
  'button.start': 'Empezar',
  'button.stop': 'Parar',
  'page.previous': 'Anterior',
  'page.next': 'Siguiente',
  'page.number': 'Página {page, number}',
  'page.ofPages': '{page, number}/{pages, number}',

  'name.erased': 'Alguien que se fue',
  'name.andMore': '{unnamed, plural, =0 {{names}} other {{names} y # más}}',
  'amount.seconds': '{seconds, number, ::.0}\u00a0s',
  'amount.percent': '{share, number, percent}',
  'amount.xpGained': '+{xp, number} XP',
  'amount.score': 'Puntuación: {score, number}',
};
