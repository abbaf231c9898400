export default {
  'offline.no-storage': 'This browser won’t let Rollunder use its storage. Allow site data, and reload.',
  'offline.not-stored':
    'The campaign could not be saved in this browser. Is the disk full, or site data blocked?',
  'offline.unreadable': 'The campaign could not be opened. Nothing has changed, so reload and try again.',
  'offline.not-open': 'The campaign is not open.',
};
