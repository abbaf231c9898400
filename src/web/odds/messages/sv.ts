import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'odds.title': 'Chanser: {{what}}',
  'odds.of-options': 'Chanserna för varje val',
  'odds.show-chart': 'Visa som diagram',
  'odds.to-succeed': 'att lyckas',
  'odds.succeeds': '{{chance}} att lyckas',
  'odds.gets-through': '{{chance}} går igenom',
  'odds.gets-hurt': '{{chance}} risk att skadas',
  'odds.through': 'Går igenom',
  'odds.resists': '{{chance}} står emot',
  'odds.gets-condition': '{{chance}} påverkas',
  'odds.down': '{{chance}} utslagen',
  'odds.and-others_one': 'och en till',
  'odds.and-others_other': 'och {{count}} till',
  'odds.mean': 'snitt {{amount}}',
  'odds.estimated': 'uppskattat',
  'odds.guess': 'mot en typisk motståndare',
  'odds.guess-explained':
    'Chanserna bygger bara på det du vet. Där en motståndares värden är hemliga räknar de med en typisk motståndare.',
  'odds.withheld': 'Inga odds den här gången: de skulle bygga på något som du inte kan se.',
  'odds.no-change': 'Ingen ändring',
  'odds.chart': '{{name}}: chansen för varje mängd skada',
  'odds.enough-to-drop': 'Nog för att slås ut',
  'odds.all-figures': 'Alla siffror',
} satisfies Translation<typeof en>;
