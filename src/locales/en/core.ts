export const core = {
  'notice.serversOnly': 'Sumdown is played in servers. Use this command in one.',
  'notice.unknownControl': 'I do not know that button or command. `/help` shows what I can do.',
  'notice.databaseBusy': 'I cannot reach my database right now. Please try again in a moment: your games wait for you.',
  'notice.fault': 'Something went wrong on my side. Please try again.',
  'notice.restarting': 'I am restarting. Please try again in a moment: your games wait for you.',
  'notice.pressAgain': 'I was too slow to open the form. Please press again.',
  'notice.cannotPing':
    '⚠️ That role will be named but not notified. Let anyone mention it in **Server Settings > Roles**, or give me **Mention Everyone** here.',
  'notice.posted': 'That took a while, so I posted it in the channel.',
  'notice.notPosted': 'Discord would not take my message just now. No clock runs while a game is not on show.',
  'notice.slowDown': 'You are going too fast, so that did not count. Try again {when}.',

  'refusal.gameGone': 'That game is no longer stored. Start a new one!',
  'refusal.cannotAttach':
    'I need the **Attach Files** permission here to send the file. Ask an admin, or try another channel.',
  'refusal.missingPermissions':
    'I need {permissions} in this channel to run a game. Ask an admin, or try another channel.',
  'permission.view': 'View Channel',
  'permission.send': 'Send Messages',
  'permission.sendInThreads': 'Send Messages in Threads',

  'channel.cannotWrite': '⚠️ I cannot write in {channel}.',
  'thread.notAdded': 'I have not been added to this private thread, so I cannot run a game here yet.',
  'thread.howToAdd': 'To add me to a private thread, mention {bot} in a message there.',

  'file.notAllowed':
    'I could not attach the file. It takes the **Attach Files** permission, in a server whose uploads Discord has not limited.',
  'file.part': 'Too large for one message: this is {part, number} of {parts, number}.',

  'go.duel': 'Duel',
  'go.tower': 'Tower',
  'go.quiz': 'Quiz',
  'go.practice': 'Practice',
  'go.stats': 'Stats',
  'go.history': 'History',
  'go.leaderboard': 'Leaderboard',
  'button.again': 'Again',
  'button.answer': 'Answer',
  'button.cancel': 'Cancel',
  'button.confirm': 'Confirm',
  'button.download': 'Download',
  'button.levelUp': 'Level up',
  'button.results': 'Results',
  'button.resume': 'Resume',
  'button.stop': 'Stop',
  'page.previous': 'Previous',
  'page.next': 'Next',
  'page.number': 'Page {page, number}',
  'page.ofPages': '{page, number}/{pages, number}',

  'name.erased': 'Former player',
  'name.andMore': '{unnamed, plural, =0 {{names}} other {{names} and # more}}',
  'amount.seconds': '{seconds, number, ::.0}s',
  'amount.percent': '{share, number, percent}',
  'amount.xpGained': '+{xp, number} XP',
  'amount.score': 'Score: {score, number}',
} as const;
