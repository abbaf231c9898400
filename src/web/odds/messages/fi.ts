import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'odds.title': 'Todennäköisyydet: {{what}}',
  'odds.of-options': 'Vaihtoehtojen todennäköisyydet',
  'odds.show-chart': 'Näytä kaaviona',
  'odds.to-succeed': 'onnistuu',
  'odds.succeeds': 'onnistuu {{chance}}',
  'odds.gets-through': 'menee läpi {{chance}}',
  'odds.gets-hurt': '{{chance}} haavoittuu',
  'odds.through': 'Menee läpi',
  'odds.resists': 'vastustaa {{chance}}',
  'odds.gets-condition': 'tehoaa {{chance}}',
  'odds.down': 'kaatuu {{chance}}',
  'odds.and-others_one': 'ja yksi muu',
  'odds.and-others_other': 'ja {{count}} muuta',
  'odds.mean': 'ka. {{amount}}',
  'odds.estimated': 'arvio',
  'odds.guess': 'olettaen tyypillisen vastustajan',
  'odds.guess-explained':
    'Luvut perustuvat vain siihen, mitä tiedät. Salaisten arvojen tilalla käytetään tyypillisen vastustajan arvoja.',
  'odds.withheld': 'Ei todennäköisyyksiä tällä kertaa: ne riippuisivat jostakin, mitä et näe.',
  'odds.no-change': 'Ei muutosta',
  'odds.chart': '{{name}}: kunkin vahinkomäärän todennäköisyys',
  'odds.enough-to-drop': 'Riittää kaatamaan',
  'odds.all-figures': 'Kaikki luvut',
} satisfies Translation<typeof en>;
