export default {
  'server.about': 'start the app and its server (the default)',
  'server.option.port': 'the port to listen on; 0 takes any that is free',
  'server.option.data': 'the folder where campaigns are kept',
  'server.option.no-open': 'don’t open a browser',
  'server.option.host': 'listen on this address from the start; 0.0.0.0 is all of them',
  'server.option.public-url': 'the address of an HTTPS proxy in front; the GM’s link is then always needed',
  'server.option.invite-on':
    'the one address to open when players are invited, and the name to give them for it',
  'server.option.new-gm-link': 'make a new GM’s link, and stop the old one working',
  'server.bad-url': 'Give a whole address, such as https://table.example.org/.',
  'server.bad-outlet': 'Give an address, such as 192.168.1.20 or laptop.local=192.168.1.20.',
  'server.running': 'Rollunder is running at {{url}}',
  'server.gm-link': 'The GM’s link, to keep to yourself: {{url}}',
  'server.kept-in': 'Campaigns are kept in {{folder}}. Stop with Ctrl+C.',
  'server.port-in-use':
    'Port {{port}} is in use. Is Rollunder already running? If not, choose another with --port.',
  'server.cannot-listen': 'Can’t listen on {{address}}, port {{port}} ({{cause}}). Check --host and --port.',
  'server.folder-in-use':
    'Another Rollunder is using {{folder}}. Stop it first, or choose another folder with --data.',
  'server.unwritable': 'Can’t write in {{folder}} ({{cause}}). Choose another folder with --data.',
  'server.damaged':
    'The database in {{folder}} is damaged ({{cause}}). “rollunder restore” lists its backups.',
  'server.emptied':
    '{{file}} has been emptied. “rollunder restore” lists its backups. To start afresh instead, delete the file.',
  'server.only-backups':
    'There are no campaigns here, but there are backups. “rollunder restore” lists them.',
  'server.found-damage':
    '“{{name}}” is damaged. The last backup from before that is kept, and “rollunder export {{id}} --backup --out FILE” saves the campaign from it.',
  'server.found-damage.no-backup': '“{{name}}” is damaged, and no backup has it from before that.',
  'server.not-upgraded':
    '“{{name}}” could not be brought up to date ({{cause}}), and is left as it was. It can still be exported.',
  'server.newer-data':
    'These campaigns were saved by a later version of Rollunder. Update it to open them. Nothing has changed.',
  'server.no-sqlite':
    'No SQLite was found. Use Node 22.13 or later, or install again with optional dependencies.',
  'server.restore.about': 'list the backups of the server’s campaigns, or restore one',
  'server.restore.backup': 'a number or a name from the list, or a file',
  'server.restore.none': 'There are no backups in {{folder}} yet.',
  'server.restore.how': 'Stop the server, and restore one with “rollunder restore NUMBER”.',
  'server.restore.done': 'Restored {{backup}}.',
  'server.restore.kept': 'What was there before is kept as {{backup}}.',
  'server.restore.no-pictures_one':
    'One picture was not found, and the campaign plays without it. A backup’s pictures are in the folder “pictures” beside it.',
  'server.restore.no-pictures_other':
    '{{count}} pictures were not found, and the campaigns play without them. A backup’s pictures are in the folder “pictures” beside it.',
  'server.no-such-backup': 'There is no backup “{{backup}}”. “rollunder restore” lists them.',
  'server.bad-backup': '{{backup}} is damaged, or is not a backup of Rollunder’s. Nothing has changed.',
};
