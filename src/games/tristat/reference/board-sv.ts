import { group, rule, ruling, standIn } from '../../../engine/reference.ts';

export default group(
  'Spelplanen',
  rule('board/optional', 'Att spela på en spelplan', [
    ruling(
      'En scen kan ha en spelplan, som mäter avstånd, skydd och områden åt er. Ett värde som spelledaren anger går före spelplanens. Den som inte står på spelplanen spelar som om den inte fanns.',
    ),
    ruling(
      'Spelledaren får ställa vem som helst var som helst, när som helst. Det räknas inte som en förflyttning.',
    ),
    ruling(
      'De som handlar samtidigt finner varandra, och dörrarna, som de stod innan någon av dem handlade. Två kan ändå inte stanna på samma plats.',
    ),
  ]),
  rule(
    'board/distance',
    'Avstånd',
    [
      ruling(
        'Var och en är en skiva som är 1 m bred. Avståndet är det raka mellanrummet mellan två skivor, avrundat till en tiondels meter, och det jämförs med vapnets räckvidd.',
      ),
    ],
    { example: 'Två som har 10 m mellan sina mittpunkter står på 9 m avstånd.' },
  ),
  rule('board/reach', 'Räckhåll', [
    ruling(
      'Slag, grepp, tacklingar och sjukvård når 1 m, och aldrig genom en vägg. Ett vapen som är märkt som långt i tabellen når 2 m.',
    ),
    ruling('Två som har slagits är i närstrid tills ingen av dem når den andra.'),
  ]),
  rule('board/sight', 'Väggar och dörrar', [
    ruling(
      'Väggar och stängda dörrar stoppar sikt, siktande, anfall och förflyttning. Linjen från mittpunkt till mittpunkt gäller, och den stoppas om den så bara snuddar vid en väggs ände.',
    ),
    ruling(
      'En gång under din tur får du gratis öppna eller stänga en dörr inom räckhåll, om du inte är fastlåst. Spelledaren kan låsa en dörr.',
    ),
  ]),
  rule(
    'board/cover',
    'Skydd',
    [
      ruling(
        'Låga saker, som lådor och diskar, stoppar varken sikt eller förflyttning. Du är halvt i skydd mot ett skott som passerar en sådan inom 2 m från din mittpunkt. Det hjälper inte mot slag eller ytverkan.',
      ),
      standIn(
        'Halvt skydd ger +2 på anfallet. Ni kan ändra det i skyddstabellen, och lägga till andra sorter som spelledaren kan välja.',
      ),
    ],
    {
      example: 'En låda 1 m framför dig skyddar dig mot en skytt 10 m bort. Den skyddar inte honom mot dig.',
    },
  ),
  rule(
    'board/move',
    'Förflyttning på spelplanen',
    [
      ruling(
        'En förflyttning tar kortaste vägen runt väggar och stängda dörrar. Upp till 3 m går du, och längre än så springer du, högst 6 m. Varje handling som tillåter en förflyttning kan ange vart du går först. Utanför strid finns ingen gräns, men väggarna gäller ändå.',
      ),
      ruling(
        'Andra står inte i vägen, men du kan inte stanna på någon som är vid medvetande. En springa som är smalare än 25 cm går inte att ta sig igenom.',
      ),
      ruling(
        'Den som hålls fast stannar hos den som håller, och den som kastas faller där hen stod. Greppet släpper om spelledaren ställer den fasthållna utom räckhåll.',
      ),
    ],
    { example: 'Du tar dig 4 m till ett hörn och skjuter. Då springer du, så anfallet får +1.' },
  ),
  rule('board/leaving-melee', 'Att lämna en närstrid', [
    ruling('Du får flytta dig utom räckhåll för en fiende, och fienden får inget gratis anfall.'),
  ]),
  rule('board/line-of-fire', 'Skottlinjen', [
    ruling(
      'De som bara står mellan dig och målet är inte i fara. En vän som är i närstrid med målet är det, enligt regeln för att skjuta in i närstrid, så länge någon av de två når den andra.',
    ),
  ]),
  rule(
    'board/area',
    'Områden på spelplanen',
    [
      ruling(
        'Ett anfall med ytverkan riktas mot någon, eller mot en plats inom synhåll. Det träffar alla vars skivor rör vid cirkeln, även vänner och den som kastar, om inte en vägg eller en stängd dörr är mellan platsen och deras mittpunkt. Spelledaren säger var en miss hamnar.',
      ),
      standIn(
        'En handgranats radie är 5 m, i vapentabellen. Ett vapen med ytverkan som har radien 0 där får också 5 m.',
      ),
    ],
    {
      example:
        'En handgranat träffar den vars mittpunkt är 5,4 m från platsen, men inte den som är 5,6 m bort.',
    },
  ),
  rule('board/water', 'Vatten', [
    ruling(
      'Lugnt vatten ändrar ingenting. En förflyttning som når en stark ström slutar där, och spelledaren säger vad som händer mer.',
    ),
  ]),
  rule('board/veil', 'Slöjor', [
    ruling(
      'Spelledaren kan lägga en slöja över en del av spelplanen. Alla under den utom hjältar är dolda, och de är ändå med i en strid. En hjälte som går in under en slöja lyfter den.',
    ),
    ruling(
      'Bilden och väggarna under en slöja är övertäckta på spelarnas skärmar, men de hålls inte hemliga för deras enheter.',
    ),
  ]),
);
