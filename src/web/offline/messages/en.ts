export default {
  'offline.no-storage': 'This browser won’t let Rollunder use its storage. Allow site data, and reload.',
  'offline.not-stored':
    'The campaign could not be saved in this browser. Is the disk full, or site data blocked?',
  'offline.unreadable': 'The campaign could not be opened. Nothing has changed, so reload and try again.',
  'offline.not-upgraded':
    'The campaign could not be backed up and brought up to date. Nothing has changed. Is the disk full?',
  'offline.not-open': 'The campaign is not open.',
  'offline.kept': 'The browser has promised not to clear it to save space.',
  'offline.at-risk':
    'The browser may clear it when space runs low, or in Safari after a week away. Installing the app guards against that. On an iPhone or iPad, an app on the home screen starts empty: export the campaign first, and import it there.',
  'offline.keep': 'Ask the browser to keep it',
  'offline.keep.refused': 'The browser said no, so keep an exported copy.',
  'offline.install': 'Install the app',
  'offline.exported': 'Last exported {{date}}.',
  'offline.never-exported': 'It has not been exported from here.',
  'offline.reminder': 'This campaign lives only in this browser. Export a copy, to be safe.',
  'offline.later': 'Later',
  'offline.update': 'A new version of Rollunder is ready.',
  'offline.update.accept': 'Update',
};
