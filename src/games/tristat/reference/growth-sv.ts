import { rule, ruling, standIn } from '../../../engine/reference.ts';

export default rule(
  'tristat/growth',
  'Poäng och utveckling',
  [
    ruling(
      'Husreglerna säger inget om utveckling. Spelledaren delar ut poäng, och en hjälte använder dem mellan striderna, ett steg i taget.',
    ),
    standIn(
      'En nivå i en färdighet kostar 2, eller 4 om den slås mot ACV eller DCV. En specialisering kostar 1, en nivå i en egenskap 6, en kraft 6 och att höja ett grundvärde 8.',
    ),
    ruling(
      'En specialisering kräver en nivå i färdigheten. En egenskap som bara drar ifrån är en brist, och 6 poäng köper bort en nivå av den. Ett tal som är skrivet över ett härlett värde står kvar.',
    ),
    ruling(
      'Kostnaderna är en tabell. En rad som är ”bara för” en färdighet, egenskap eller kraft anger kostnaden för just den, och det som saknar rad går inte att köpa. Klagoskri, Förlamande blick, Gravkyla, Giftbett och Självläkning är till för monster och kräver var sin egen rad.',
    ),
  ],
  { example: 'Med 5 poäng höjer du Skjutvapen från 1 till 2 och specialiserar dig på pistol.' },
);
