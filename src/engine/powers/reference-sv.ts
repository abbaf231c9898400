import { group, rule, ruling, standIn } from '../reference.ts';
import type { PowerReference } from './types.ts';

export const powers: PowerReference = (own) =>
  group(
    'Krafter',
    rule(
      'power/use',
      'Att använda en kraft',
      [
        standIn(
          'Krafterna som följer med appen har vi hittat på själva. Gruppen kan ändra dem och lägga till egna i tabellen.',
        ),
        ruling(
          'Att använda en kraft är turens handling, och det går även utanför strid. Om kraften anger en grundegenskap eller en färdighet slår användaren först mot den. Misslyckas slaget händer ingenting, men kostnaden betalas ändå.',
        ),
        ruling(own.use),
      ],
      { gist: 'En handling: betala, slå för kraften om det krävs, och alla mål gör motstånd samtidigt.' },
    ),
    rule('power/cost', 'Vad en kraft kostar', [
      ruling(own.cost),
      ruling(
        'En kraft kan ha ett visst antal användningar. Alla kommer tillbaka efter minst en timmes sammanhängande vila utanför strid. Spelledaren kan ange hur många som är kvar.',
      ),
      ruling('En kraft i en sak förbrukar en av den saken, och kostar inget mer.'),
    ]),
    rule('power/targets', 'Mål och räckvidd', [
      ruling(
        'En kraft används på användaren själv, på ett mål, på hur många mål som helst eller på ett område. De döda hoppas över, och de som har flytt ur striden går inte att nå.',
      ),
      ruling(
        'På en spelplan måste målet synas och vara inom kraftens räckvidd. Räckvidd 0 är beröring, som når lika långt som ett slag. En kraft utan räckvidd når så långt man ser. Utan spelplan avgör spelledaren vem som är nära nog.',
      ),
      ruling('En beröring som gör illa för de två i närstrid.'),
    ]),
    rule('power/area', 'En krafts område', [
      ruling(
        'På en spelplan är ett område en cirkel runt en punkt eller en rollperson som syns och är inom räckvidd. Det når alla som cirkeln rör vid, om inte en vägg eller en stängd dörr skiljer dem från mitten: även vänner, användaren, medvetslösa och dolda. Spelledaren kan skona vem som helst av dem. Utan spelplan väljer man vilka som är i området.',
      ),
      ruling('Ett område med räckvidd 0 breder ut sig från användaren, som inte tar någon skada av det.'),
      standIn('Ett område utan radie har radien 3.'),
    ]),
    rule('power/resist', 'Att stå emot en kraft', [
      ruling(
        'Om kraften anger en grundegenskap att stå emot med slår varje mål mot den, och den som lyckas påverkas inte alls. Det kräver ingen handling och är inget försvar. De bästa och sämsta slagen ger inget extra.',
      ),
      ruling(
        'Den som inte kan slå gör inget motstånd. Vänner står inte emot det som bara hjälper, och ingen står emot en kraft som de riktar mot sig själva.',
      ),
    ]),
    rule('power/effects', 'Vad en kraft gör', [
      ruling(
        'Först kommer skadan, sedan läkningen och sist tillståndet. Skada och läkning slås en gång för alla mål, utan något tillägg för användaren. Rustning räknas bara om kraften säger det. I övrigt är skadan som all annan skada, med allt som följer av den.',
      ),
      ruling(
        'Tillståndet varar så länge kraften anger, och annars så länge det brukar. Ingen kraft väcker de döda.',
      ),
    ]),
  );
