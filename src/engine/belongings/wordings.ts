import type { Wordings } from '../text.ts';

export default {
  'table.items': ['Items', 'Saker', 'Esineet'],
  'belongings.tally': ['{{item}} × {{number}}', '{{item}} × {{number}}', '{{item}} × {{number}}'],

  'event.ammunition': [
    '{{who}} has {{left}} left ({{item}}).',
    '{{who}} har {{left}} kvar ({{item}}).',
    '{{who}}: jäljellä {{left}} ({{item}}).',
  ],
  'event.ammunition.out': [
    '{{who}} has none left ({{item}}).',
    '{{who}} har inga kvar ({{item}}).',
    '{{who}}: ei yhtään jäljellä ({{item}}).',
  ],
  'bar.out-of-ammunition': [
    '{{who}} is out of ammunition ({{weapon}}).',
    '{{who}} har slut på ammunition ({{weapon}}).',
    '{{who}}: ammukset ovat lopussa ({{weapon}}).',
  ],
  'belongings.purse': ['The purse', 'Kassan', 'Kassa'],
  'belongings.cash': ['Cash', 'Kontanter', 'Käteinen'],
  'belongings.amount': ['{{cash}}', '{{cash}}', '{{cash}}'],
  'belongings.unnamed': ['Something', 'Något', 'Jotakin'],
  'belongings.in-cash': ['{{cash}} in cash', '{{cash}} i kontanter', '{{cash}} käteistä'],
  'belongings.for': ['for {{weapon}}', 'till {{weapon}}', 'ase: {{weapon}}'],
  'belongings.power': ['power: {{power}}', 'kraft: {{power}}', 'voima: {{power}}'],
  'belongings.noted': ['{{item}} ({{notes}})', '{{item}} ({{notes}})', '{{item}} ({{notes}})'],
  'event.goods.gives': [
    '{{from}} gives {{to}} {{goods}}.',
    '{{from}} ger {{goods}} till {{to}}.',
    '{{from}} antaa ja {{to}} saa: {{goods}}.',
  ],
  'event.goods.gets': ['{{to}} gets {{goods}}.', '{{to}} får {{goods}}.', '{{to}} saa: {{goods}}.'],
  'event.goods.parts-with': [
    '{{from}} parts with {{goods}}.',
    '{{from}} blir av med {{goods}}.',
    '{{from}} menettää: {{goods}}.',
  ],
  'event.goods.to-purse': [
    '{{from}} puts {{goods}} in the purse.',
    '{{from}} lägger {{goods}} i kassan.',
    '{{from}} panee kassaan {{goods}}.',
  ],
  'event.goods.from-purse': [
    '{{to}} gets {{goods}} from the purse.',
    '{{to}} får {{goods}} ur kassan.',
    '{{to}} saa kassasta {{goods}}.',
  ],
  'event.goods.purse-gets': [
    'The purse gets {{goods}}.',
    'Kassan får {{goods}}.',
    'Kassaan tulee {{goods}}.',
  ],
  'event.goods.purse-pays': [
    'The purse pays {{goods}}.',
    'Kassan betalar {{goods}}.',
    'Kassasta maksetaan {{goods}}.',
  ],
  'event.goods.struck': [
    '{{from}} strikes {{goods}} off the list.',
    '{{from}} stryker {{goods}} från listan.',
    '{{from}} poistaa luettelostaan: {{goods}}.',
  ],
  'event.goods.uncounted': [
    '{{from}} strikes {{goods}} off the list, and no longer counts that ammunition.',
    '{{from}} stryker {{goods}} från listan och räknar inte längre den ammunitionen.',
    '{{from}} poistaa luettelostaan eikä enää laske näitä ammuksia: {{goods}}.',
  ],
  'event.goods.changed': [
    '{{from}} changes {{old}} into {{now}}.',
    '{{from}} ändrar {{old}} till {{now}}.',
    '{{from}} muuttaa esinettä: {{old}} on nyt {{now}}.',
  ],
  'event.goods.buys': [
    '{{to}} buys {{goods}} for {{price}}.',
    '{{to}} köper {{goods}} för {{price}}.',
    '{{to}} ostaa: {{goods}}, hinta {{price}}.',
  ],
  'event.goods.buys.purse': [
    '{{to}} buys {{goods}} for {{price}} from the purse.',
    '{{to}} köper {{goods}} för {{price}} ur kassan.',
    '{{to}} ostaa kassan rahoilla: {{goods}}, hinta {{price}}.',
  ],
  'event.goods.uses': [
    '{{who}} uses {{item}}.',
    '{{who}} använder {{item}}.',
    '{{who}} käyttää esinettä ({{item}}).',
  ],
  'event.goods.uses-up': [
    '{{who}} uses up one ({{item}}) and has {{left}} left.',
    '{{who}} förbrukar en ({{item}}) och har {{left}} kvar.',
    '{{who}} kuluttaa yhden ({{item}}), ja jäljelle jää {{left}}.',
  ],
  'event.goods.uses-something': [
    '{{who}} uses something.',
    '{{who}} använder något.',
    '{{who}} käyttää jotakin.',
  ],
  'event.goods.shared': [
    '{{cash}} is shared out: {{shares}}.',
    '{{cash}} delas ut: {{shares}}.',
    'Jaetaan {{cash}}: {{shares}}.',
  ],
  'event.goods.shared.by': [
    '{{from}} shares out {{cash}}: {{shares}}.',
    '{{from}} delar ut {{cash}}: {{shares}}.',
    '{{from}} jakaa {{cash}}: {{shares}}.',
  ],
  'event.goods.shared.purse': [
    '{{cash}} is shared out from the purse: {{shares}}.',
    '{{cash}} delas ut ur kassan: {{shares}}.',
    'Kassasta jaetaan {{cash}}: {{shares}}.',
  ],
  'belongings.shares_one': ['{{names}} gets {{each}}', '{{names}} får {{each}}', '{{names}} saa {{each}}'],
  'belongings.shares_other': [
    '{{names}} get {{each}} each',
    '{{names}} får {{each}} var',
    '{{names}} saavat kukin {{each}}',
  ],
  'belongings.shares.and-rest': [
    '{{shares}}, and {{rest}} goes to the purse',
    '{{shares}}, och {{rest}} går till kassan',
    '{{shares}}, ja kassaan menee {{rest}}',
  ],
  'belongings.shares.purse': [
    '{{rest}} goes to the purse',
    '{{rest}} går till kassan',
    'kassaan menee {{rest}}',
  ],
  'event.goods.loot': [
    '{{to}} searches {{names}} and finds {{goods}}.',
    '{{to}} söker igenom {{names}} och hittar {{goods}}.',
    '{{to}} kerää saaliin ({{names}}): {{goods}}.',
  ],
  'event.goods.loot.shared': [
    '{{to}} searches {{names}} and finds {{goods}}: {{shares}}.',
    '{{to}} söker igenom {{names}} och hittar {{goods}}: {{shares}}.',
    '{{to}} kerää saaliin ({{names}}): {{goods}}. Rahoista {{shares}}.',
  ],
  'offer.use-item': ['Use an item', 'Använd en sak', 'Käytä esinettä'],
  'ask.item': ['Item', 'Sak', 'Esine'],
  'ask.keep-item': ['It isn’t used up', 'Den går inte åt', 'Se ei kulu'],
  'bar.not-lootable': [
    '{{who}} isn’t down and hasn’t given up, or is out of reach.',
    '{{who}} ligger inte nere och har inte gett upp, eller är utom räckhåll.',
    '{{who}} ei ole kaatunut eikä antautunut tai on ulottumattomissa.',
  ],
  'refusal.nothing-to-loot': [
    'There is nothing to loot.',
    'Det finns inget byte att ta.',
    'Saalista ei ole.',
  ],
  'refusal.no-looter': [
    'No hero is there to take it.',
    'Det finns ingen hjälte som kan ta det.',
    'Paikalla ei ole sankaria ottamaan sitä.',
  ],
  'refusal.no-such-loot': [
    'None of them has that weapon ({{weapon}}).',
    'Ingen av dem har det vapnet ({{weapon}}).',
    'Kenelläkään heistä ei ole sitä asetta ({{weapon}}).',
  ],
  'refusal.no-sharers': [
    'There is nobody to share it among.',
    'Det finns ingen att dela mellan.',
    'Ei ole ketään, jolle jakaa.',
  ],
  'refusal.too-little-money': [
    '{{holder}} has only {{has}}, and it takes {{wanted}}.',
    '{{holder}} har bara {{has}}, och det behövs {{wanted}}.',
    '{{holder}}: rahaa on vain {{has}}, ja tarvitaan {{wanted}}.',
  ],
  'refusal.too-few': [
    '{{who}} has only {{has}} ({{item}}), and it takes {{wanted}}.',
    '{{who}} har bara {{has}} ({{item}}), och det behövs {{wanted}}.',
    '{{who}}: jäljellä on vain {{has}} ({{item}}), ja tarvitaan {{wanted}}.',
  ],
  'refusal.no-such-item': [
    '{{who}} has no such item ({{item}}).',
    '{{who}} har ingen sådan sak ({{item}}).',
    '{{who}}: sellaista esinettä ei ole ({{item}}).',
  ],
  'refusal.no-room-for-it': [
    'There is no room for that much on the sheet.',
    'Så mycket får inte plats på formuläret.',
    'Niin paljon ei mahdu lomakkeelle.',
  ],
  'refusal.no-goods': [
    'Say which item and how many, or how much money.',
    'Ange vilken sak och hur många, eller hur mycket pengar.',
    'Kerro, mikä esine ja montako, tai paljonko rahaa.',
  ],
  'refusal.nameless-item': ['An item needs a name.', 'En sak behöver ett namn.', 'Esine tarvitsee nimen.'],
  'refusal.item-row-gone': [
    'That is no longer in the tables ({{row}}).',
    'Det finns inte längre i tabellerna ({{row}}).',
    'Sitä ei enää ole taulukoissa ({{row}}).',
  ],
  'refusal.item-unchanged': [
    'The item is like that already.',
    'Saken är redan sådan.',
    'Esine on jo sellainen.',
  ],
  'refusal.priceless-item': [
    'Give a price, as the table has none for it ({{item}}).',
    'Ange ett pris, för tabellen har inget ({{item}}).',
    'Anna hinta, sillä taulukossa sitä ei ole ({{item}}).',
  ],
  'refusal.purse-holds-money': [
    'The purse holds only money.',
    'I kassan finns bara pengar.',
    'Kassassa on vain rahaa.',
  ],
  'refusal.purse-or-character': [
    'Name a character or the purse, not both.',
    'Ange en rollperson eller kassan, inte båda.',
    'Valitse hahmo tai kassa, ei molempia.',
  ],
  'refusal.give-to-whom': [
    'Say who gets it, other than the giver.',
    'Ange vem som får det, någon annan än givaren.',
    'Kerro, kuka sen saa. Saaja ei voi olla antaja.',
  ],
  'refusal.take-from-whom': [
    'Say whom it is taken from.',
    'Ange vem det tas från.',
    'Kerro, keneltä se otetaan.',
  ],
} satisfies Wordings;
