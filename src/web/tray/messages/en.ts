export default {
  'tray.empty': 'Tap a die, or type your own.',
  'tray.formula': 'Other dice',
  'tray.example': '3d4+2',
  'tray.roll': 'Roll',
};
