import { group, rule, ruling, standIn } from '../reference.ts';
import type { ConditionsReference } from './game-rules.ts';

export const conditions: ConditionsReference = (ownRulings) =>
  group(
    'Tillstånd',
    rule('condition/effects', 'Vad ett tillstånd gör', [
      standIn(
        'Tillstånden som följer med appen är våra egna. Ändra dem, lägg till era eller hitta på ett under spelet.',
      ),
      ruling(
        'En modifikation gäller anfall, försvar, initiativ eller övriga slag. Dit hör alla andra slag under ett värde. Olika tillstånd läggs ihop.',
      ),
      ruling(
        'Ett tillstånd kan ta bort handlingen, förflyttningen eller försvaret. Utan förflyttning kan du varken resa dig eller fly, men du kan bli buren. Har du varken handling eller förflyttning står du över din tur.',
      ),
      ruling(
        'Skada och sedan läkning kommer i slutet av din tur, och rustning stoppar inte den skadan. Extra skydd räknas överallt där rustning gör det.',
      ),
      ...ownRulings.map(ruling),
    ]),
    rule(
      'condition/duration',
      'Hur länge ett tillstånd varar',
      [
        ruling(
          'Rundorna räknas i slutet av bärarens egna turer. Att vänta ändrar ingenting, och den som inte har någon tur räknar ner när rundan är slut. Att vara fastfrusen i två rundor kostar två turer, vare sig det händer före din tur eller efter.',
        ),
        ruling(
          'En tur som redan har börjat räknas inte, och ett tillstånd som varar några rundor tar inte dess handling eller förflyttning. En tur som avbryts av att striden tar slut räknas inte heller.',
        ),
        ruling(
          'Ett tillstånd finns kvar efter striden och fortsätter i nästa. Mellan strider kan spelledaren låta en runda gå.',
        ),
        ruling(
          'När tiden går ger de som räknas i rundor den skada och läkning som de har kvar, i högst 20 rundor, och tar slut. En hjälte som spelledaren skonar slipper resten. De som går efter klockan tar slut när tiden är ute. De, och de som varar tills de tas bort, skadar och läker bara medan rundor räknas.',
        ),
        ruling('Samma tillstånd två gånger är ett, och det längre gäller. Döden gör slut på alla.'),
      ],
      {
        gist: 'Rundorna räknas ner i slutet av bärarens egna turer.',
      },
    ),
    rule('condition/secret', 'Hemliga tillstånd', [
      ruling(
        'Spelledaren kan ge ett tillstånd i hemlighet och avslöja det senare. Spelarna ser vad som händer, som skada eller en förlorad tur, men inte varför. Deras summor och chanser räknar inte med det.',
      ),
      ruling('Spelarna ser en motståndares öppna tillstånd, men inte hur länge de varar.'),
    ]),
  );
