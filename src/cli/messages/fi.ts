import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'cli.about': 'Pelinjohtajan pöytä Tassar & Morrhår -peliin ja Tri-Stat-kotisääntöihin.',
  'cli.lang': 'kieli (oletus: järjestelmän kieli)',
  'cli.help': 'näytä ohje',
  'cli.version': 'näytä versio',
  'cli.json': 'tulosta JSON skriptejä varten',
  'cli.seed': 'sama siemen antaa samat nopat',
  'cli.scenario-file': 'YAML- tai JSON-skenaario, tai - vakiosyötteelle',
  'cli.title.usage': 'Käyttö:',
  'cli.title.arguments': 'Argumentit:',
  'cli.title.options': 'Valitsimet:',
  'cli.title.global-options': 'Yhteiset valitsimet:',
  'cli.title.commands': 'Komennot:',
  'cli.title.examples': 'Esimerkkejä:',
  'cli.see-help': 'Lisää --help, niin näet käyttöohjeen.',
  'cli.not-whole': 'Anna kokonaisluku väliltä {{min}}–{{max}}.',
  'cli.not-one-of': 'Anna jokin näistä: {{valid}}.',
  'cli.no-such-file': 'Tiedostoa ei ole.',
  'cli.is-a-folder': 'Tämä on kansio, ei tiedosto.',
  'cli.unreadable': 'Tiedostoa ei voi lukea ({{cause}}).',
  'cli.failed': 'Rollunder epäonnistui: {{cause}}. Aseta ROLLUNDER_DEBUG=1, niin näet missä.',
} satisfies Translation<typeof en>;
