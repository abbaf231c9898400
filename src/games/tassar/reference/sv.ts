import { ADVENTURES } from '../../../engine/adventures/reference.ts';
import { belongings } from '../../../engine/belongings/reference-sv.ts';
import { conditions } from '../../../engine/conditions/reference-sv.ts';
import { morale } from '../../../engine/morale/reference-sv.ts';
import { powers } from '../../../engine/powers/reference-sv.ts';
import { group, type Reference, rule, ruling, standIn } from '../../../engine/reference.ts';
import { SUGGESTED_HEROES } from '../../../engine/heroes/reference.ts';
import { DICE_TRAY } from '../../../engine/tray/reference.ts';

export default {
  title: 'Tassar & Morrhår',
  about:
    'Små djur ger sig ut på stora äventyr i det här spelet av Nils-Erik Lindström. Sidorna följer regelsammanfattningen av Alexandra och Martin Lignell. Avstånd mäts i decimeter (dm), och modifikationer ändrar din chans, så plus är bra för dig.',
  groups: [
    group(
      'Rollpersoner',
      rule(
        'tassar/attributes',
        'Grundegenskaper och gränser',
        [
          'Fyra tal beskriver ett djur: styrka (STY), snabbhet (SNA), kunskap (KUN) och tålighet (TÅL). Alla hjältar har storlek (STO) 1.',
          'Lägg ihop tålighet och styrka så får du medvetandegränsen (MED). Lägg till tåligheten en gång till så får du dödsgränsen (DÖD).',
          'Skadetröskeln (SKA) utgår från tåligheten och ändras av arten, men sjunker aldrig under 2.',
          ruling('Du får skriva ett eget tal över vilket uträknat värde som helst på rollformuläret.'),
        ],
        { example: 'Med styrka 4 och tålighet 6 svimmar du vid 10 KP och dör vid 16.' },
      ),
      rule('tassar/species', 'Djurarter', [
        'Vilket slags djur du är kan ändra dina grundegenskaper, din skadetröskel och några färdigheter. En del har så tjock päls att den skyddar.',
        'Ett befriat husdjur förstår sig bättre på människor. Kryssa i det på rollformuläret.',
        standIn(
          'Arterna som följer med appen är våra egna. Ändra dem, eller lägg till dem som står i din bok.',
        ),
        ruling(
          'Skriv in grundegenskaperna som de står på ditt formulär, med artens ändringar inräknade. De står kvar om du byter art eller rättar arten.',
        ),
      ]),
      rule('tassar/belongings', 'Ägodelar', [
        'Skriv upp pengar, utrustning och eventuell bostad som du vill. De riktiga priserna står i boken.',
      ]),
      rule(
        'tassar/skills',
        'Färdigheter',
        [
          'Varje färdighet har en nivå (N) och bygger på en grundegenskap. Slå upp de två i färdighetsmatrisen så hittar du din chans att lyckas (CL).',
          ruling(
            'Skriver du in en CL på rollformuläret är det den som gäller, så ett pappersformulär kan skrivas av som det är. Du får försöka även på nivå 0.',
          ),
          standIn(
            'Vår matris ger grundegenskap + nivå − 2, och vi har valt varje färdighets grundegenskap. Du kan skriva eller klistra in bokens matris och lägga till fler färdigheter. En CL är märkt tills du också har bekräftat färdighetens grundegenskap, i tabellen över färdigheter.',
          ),
          ruling('Utanför matrisen utgår du från närmaste ruta och räknar 1 per steg.'),
          standIn('Klättra, Upptäcka, Övertala och Spåra är vardagsfärdigheter som vi har lagt till.'),
        ],
        { example: 'Snabbhet 6 och Undvika på nivå 2 ger CL 6 i vår matris.' },
      ),
      SUGGESTED_HEROES.sv,
      rule(
        'tassar/experience',
        'Erfarenhet',
        [
          'Alla tjänar 1 poäng när ett äventyr är slut, eller efter varje spelkväll om spelledaren hellre vill det.',
          'En ny nivå i en färdighet kostar 1 poäng. Ett steg i en grundegenskap kostar 4. CL och gränser följer med uppåt.',
          ruling('Poäng kan inte göra dig större. Har färdigheten en inskriven CL får du ange den nya.'),
        ],
        { example: 'För 6 poäng får du +1 i styrka och 2 färdighetsnivåer.' },
      ),
    ),
    group(
      'Kontroller',
      rule(
        'tassar/check',
        'Att slå en kontroll',
        [
          'Slå två tärningar och lägg ihop dem. Du lyckas om summan inte är högre än din CL. Passar ingen färdighet använder du en grundegenskap som CL.',
          'Två ettor misslyckas aldrig, och två sexor lyckas aldrig.',
          'Visar tärningarna lika blir kontrollen särskilt lyckad eller särskilt misslyckad: spelledaren låter det gå extra bra eller extra illa.',
          ruling(
            'Två ettor är inget särskilt om CL var under 2, och inte två sexor om den var 12 eller mer. Det är CL efter modifikationer som räknas, hur hög eller låg den än blir.',
          ),
          ruling(
            'Mellanskillnaden är CL minus slaget. Med två ettor är den aldrig under 0, och med två sexor aldrig över 0.',
          ),
          ruling(
            'Lika tärningar ger inget extra när du slår för att försvara dig eller slippa en skada eller krasch. En kontroll som spelledaren ber om tar inte din handling.',
          ),
        ],
        {
          example:
            'Med CL 8 lyckas tärningarna 2 och 3 med mellanskillnaden 3. Slår du 5 och 5 är det särskilt misslyckat.',
          gist: '2T6, högst CL. Lika tärningar är särskilt. 1+1 lyckas alltid, 6+6 misslyckas alltid.',
        },
      ),
      rule(
        'tassar/retry',
        'Ett nytt försök',
        [
          'Spelledaren kan låta dig pröva igen. För varje nytt försök sjunker CL med 1, och när den skulle bli 0 får du ge upp.',
        ],
        {
          example: 'Med CL 4 kan du försöka 4 gånger: mot 4, 3, 2 och 1.',
          gist: 'Ytterligare −1 för varje nytt försök, tills CL skulle bli 0.',
        },
      ),
      rule(
        'tassar/opposed',
        'Motståndsslag',
        [
          'När en försöker något och en annan står emot, slår den som står emot först. Mellanskillnaden i det slaget dras från den andras CL, så ett dåligt slag gör det lättare.',
          'Sedan slår den som försöker en vanlig kontroll, och den avgör saken.',
          ruling('Lika tärningar betyder inget extra för den som står emot.'),
        ],
        {
          example:
            'En mus gömmer sig med CL 7 och slår 5. Kattens chans att hitta henne sjunker från 8 till 6. Hade hon slagit 9 vore den 10.',
          gist: 'Den passiva slår först, och mellanskillnaden dras från den aktivas CL.',
        },
      ),
      rule(
        'tassar/support',
        'Stödjande kontroller',
        [
          'En är färdighetsutövare, och medhjälparna slår först mot samma färdighet. Varje lyckat slag höjer färdighetsutövarens CL med 1, och varje särskilt lyckat med 2. Färdigheten måste alla kunna.',
          ruling(
            'Att kunna en färdighet är att ha nivå 1 eller mer. En medhjälpare som misslyckas ställer inte till något.',
          ),
          ruling('Vem som helst kan hjälpa till med en grundegenskapskontroll.'),
        ],
        {
          example:
            'Färdighetsutövaren har CL 5. En medhjälpare lyckas och en slår särskilt lyckat, så hon slår mot 8.',
          gist: 'Varje medhjälpare som lyckas ger +1, särskilt lyckat +2.',
        },
      ),
      rule('tassar/group-check', 'Fråga alla', [
        ruling(
          'Spelledaren kan be flera om samma kontroll. Var och en slår mot sin egen CL, i valfri ordning, och lyckas eller misslyckas för sig. Den som misslyckas får försöka igen som vanligt.',
        ),
        ruling(
          'Om spelledaren inte väljer andra tillfrågas hjältarna, men inte den som är död, dold, borta eller utanför striden. Den som är medvetslös eller överraskad slår inte.',
        ),
        ruling(
          'Spelledaren kan ge vilken kontroll som helst en svårighet. Den dras från CL, och en svårighet under 0 gör kontrollen lättare.',
        ),
      ]),
      DICE_TRAY.sv,
    ),
    group(
      'Stridsrundan',
      rule(
        'tassar/initiative',
        'Initiativ',
        [
          'I början av varje runda slår alla en tärning och lägger till sin snabbhet. Turen går från högsta summan och nedåt.',
          'Vid lika summa går det snabbare djuret före. Är de lika snabba slår de var sin tärning tills någon vinner. Ingen delar sin tur med en annan.',
          ruling('Den som kommer in mitt i en runda slår direkt och handlar samma runda.'),
          ruling(
            'Om inte spelledaren väljer vilka som slåss är alla med i en ny strid, även de som flydde eller gav upp tidigare.',
          ),
        ],
        { gist: '1T6 + SNA varje runda. Vid lika går högst SNA först, sedan avgör en tärning.' },
      ),
      rule(
        'tassar/turn',
        'Din tur',
        [
          'Du har en handling och får gå lika många dm som din snabbhet. Gör hela förflyttningen antingen före handlingen eller efter den.',
          'Det här tar din handling: anfalla, parera, undvika, gömma dig, ge första hjälpen, dra ett vapen, ta upp en sak, resa dig, ladda, förflytta dig en gång till, och annat som spelledaren säger.',
          'Det här är gratis: släppa en sak, slänga dig ner, säga några ord, parera med Boxning eller Fäktning, använda sköld, och annat som spelledaren släpper igenom.',
          ruling(
            'Ligger du ner måste du resa dig innan du går eller tacklar. Att sluta huka är gratis. Klor, tänder och kastvapen behöver inte dras.',
          ),
          ruling('När en strid är slut reser sig alla som kan.'),
        ],
        {
          gist: 'En handling, och SNA dm förflyttning före eller efter. Att springa är en förflyttning till.',
        },
      ),
      rule('tassar/delay', 'Uppskjuten handling', [
        'Är du inte sist i rundan får du spara din tur och se vad som händer. Senare kan du bryta in i någon annans tur, med både handling och förflyttning.',
        ruling(
          'Den som bryter in får göra klart först. Vill flera göra det avgör initiativet. En tur som fortfarande är sparad när rundan tar slut går förlorad.',
        ),
        ruling('Du kan bara vänta en gång per runda.'),
        ruling(
          'När en fiende börjar ett anfall eller en tackling som du ser komma får du frågan om du vill bryta in. Gör du det har fienden sin handling kvar och väljer på nytt efter din tur.',
        ),
      ]),
      rule(
        'tassar/surprise',
        'Överraskning',
        [
          'Spelledaren säger vilka som blir tagna på sängen. De slår initiativ som de andra, men står som fastfrusna tills de klarar en kontroll på sin tur. Den som klarar den handlar direkt, och övriga försöker igen nästa runda.',
          'CL är 6, eller deras bästa stridsfärdighet: Avståndsvapen, Boxning, Fäktning, Kasta, Närstridsvapen eller Råkurr.',
          ruling(
            'Använd det högre av de två. Nya försök blir inte svårare. Den som är chockad kan inte försvara sig.',
          ),
        ],
        { gist: 'Chockad tills en kontroll på egen tur lyckas: 6, eller bästa stridsfärdighet.' },
      ),
    ),
    group(
      'Rustning',
      rule(
        'tassar/armour',
        'Rustningar och sköldar',
        [
          'Skyddsvärdet (SV) dras från skadan varje gång, utan slag. Tung utrustning sänker din snabbhet och din CL.',
          ruling(
            'En rustning, en sköld och päls räknas ihop, och deras avdrag likaså. Appen varnar om du håller både sköld och tvåhandsvapen.',
          ),
          ruling(
            'Avdraget sänker snabbheten, dock inte under 0, för initiativ, förflyttning och SNA-kontroller. Det dras en gång från en färdighets CL, även en inskriven.',
          ),
          standIn('Kravallsköldens värden är våra.'),
        ],
        {
          example:
            'Tung rustning och liten rundsköld ger SV 5. Snabbhet 6 räknas då som 4, och Närstridsvapen 9 som 7.',
        },
      ),
    ),
    group(
      'Närstrid',
      rule(
        'tassar/melee',
        'Anfall i närstrid',
        [
          'Slå mot Närstridsvapen. Träffar du lägger du ihop mellanskillnaden med vapnets attackvärde (AV) och drar av målets skyddsvärde. Det som eventuellt blir kvar är KP.',
          'Ett särskilt lyckat anfall kan dessutom ge en allvarlig skada.',
          ruling(
            'Du får i stället använda Råkurr utan vapen, Boxning med knytnävarna eller Fäktning med värja, svärd eller tvåhandssvärd. Alla kan slå och sparka.',
          ),
          ruling('Storlek, skydd bakom något och att ligga ner spelar ingen roll i närstrid.'),
        ],
        {
          example: 'Du slår 6 mot CL 9 med en yxa (AV 3), och råttan har SV 1: 3 + 3 − 1 = 5 KP.',
          gist: 'KP = mellanskillnad + AV − SV. Särskilt lyckat ger risk för allvarlig skada.',
        },
      ),
      rule(
        'tassar/parry',
        'Parera och undvika',
        [
          'Du kan lägga din handling på att parera eller undvika ett anfall. Det är ett motståndsslag där du slår först, och din mellanskillnad dras från anfallarens CL. Vid träff räknas skadan från det nya värdet.',
          ruling(
            'Välj innan anfallaren slår, och bara ett försvar per anfall. En vanlig parad använder Närstridsvapen. Skott och kast går att undvika men inte att parera.',
          ),
          ruling('Du kan inte försvara dig mot ett anfall som du inte anar.'),
        ],
        {
          example:
            'Du parerar med CL 8 och slår 6, så anfallarens 7 blir 5. Hade du slagit 10 skulle den normalt bli 9: en dålig parad kan vara värre än ingen.',
          gist: 'Kostar handlingen. Försvararen slår först, och mellanskillnaden dras från anfallet.',
        },
      ),
      rule(
        'tassar/free-parry',
        'Gratis parader',
        [
          'En boxare, eller en fäktare med svärdsliknande vapen, kan parera varje anfall utan att det kostar någon handling.',
          ruling(
            'Det kräver nivå 1 eller mer, använder den färdighetens CL och fungerar mot alla närstridsanfall. Paraderna är den extra handling som de två färdigheterna lovar, så det blir inget andra anfall.',
          ),
        ],
        { gist: 'Boxning, eller Fäktning med svärdsliknande vapen: hur många som helst.' },
      ),
      rule(
        'tassar/tackle',
        'Tacklingar',
        [
          'Slå ett motståndsslag där ni båda tar det högsta av Råkurr, Boxning och snabbhet. Lyckas du hamnar ni båda på marken. Misslyckas du faller du ensam.',
          ruling('Tacklingen tar din handling, men att stå emot är gratis. Ingen får några KP av den.'),
        ],
        { gist: 'Motståndsslag: bäst av Råkurr, Boxning, SNA. Båda faller, eller bara tacklaren.' },
      ),
      rule(
        'tassar/flee',
        'Fly från närstrid',
        [
          'På din tur kan du ta dig utom räckhåll, före eller efter din handling. Varje fiende i närstrid med dig får då direkt ett gratisanfall. Ett av dem får du undvika, också det gratis.',
          ruling(
            'De slår i initiativordning, och du behåller dina gratis parader. Två är i närstrid när den ena har anfallit den andra på nära håll, om inte spelledaren säger annat.',
          ),
          ruling(
            'Var och en använder det vapen och den färdighet som skadar mest i snitt. Passagerare följer med den som bär dem, och kan också anfallas.',
          ),
          ruling(
            'Att fly eller starta en jakt är enda sätten att komma loss. I närstrid kan du inte springa, gömma dig, flyga upp eller skjuta din motståndare på avstånd, och efter en enkel förflyttning är du kvar inom räckvidd. Närstriden tar slut när en av de två slås ut eller ger upp.',
          ),
        ],
        { gist: 'Alla i närstrid får ett gratisanfall. Ett av dem får undvikas gratis.' },
      ),
    ),
    group(
      'Avståndsvapen',
      rule(
        'tassar/ranged',
        'Skjuta och kasta',
        [
          'Slå mot Avståndsvapen för att skjuta, eller mot Kasta för att kasta. Skada och särskilt lyckade slag fungerar som i närstrid.',
          'Ett mål innanför vapnets räckvidd är på stridsavstånd (SA) 0. Varje räckvidd till är ett steg till, hur långt som helst.',
          standIn('Bara stenen har spelets egna värden. De andra avståndsvapnens är våra.'),
        ],
        { example: 'En sten har räckvidd 5. En kråka 14 dm bort är på SA 2.' },
      ),
      rule(
        'tassar/ranged-modifiers',
        'Vad som påverkar ett skott',
        [
          'Avstånd: −1 per stridsavstånd, och −4 om målet är inom 1 dm.',
          'Skytten: −1 efter förflyttning i samma runda, och −1 för den som rider.',
          'Målet: −1 om det hukar eller knästår, −2 om det ligger, −1 om det flyger eller åker med en flygande best, och +2 om det inget anar. Att det rör sig gör ingen skillnad.',
          'Skydd: −1 om halva målet är dolt. Är hela dolt kan du inte skjuta.',
          'Storlek: +1 för varje steg som målet är större än du, och −1 för varje steg mindre.',
          'Om målet undviker dras dess mellanskillnad från din CL.',
          ruling(
            'Allt som gäller läggs ihop. Att undvika tar målets handling, och ett misslyckat försök ändrar ingenting.',
          ),
        ],
        {
          example: 'Du har CL 8, och målet ligger ner på SA 1: 8 − 1 − 2 = 5.',
          gist: 'Per SA −1 · inom 1 dm −4 · skytten rört sig −1, rider −1 · målet hukar −1, ligger −2, halvt skydd −1, flyger −1, omedvetet +2 · STO ± skillnaden.',
        },
      ),
      rule(
        'tassar/reload',
        'Omladdning',
        [
          'Du behöver en runda för att göra i ordning en slunga, en båge eller något att kasta, och fem rundor för ett armborst.',
          ruling(
            'Varje sådan runda tar din handling, och du kan göra paus och fortsätta senare. Alla vapen är laddade när en strid börjar.',
          ),
          ruling('Efter ett kast måste du ta fram ett nytt kastvapen, vad du än kastar härnäst.'),
        ],
        {
          example: 'En båge som skjuter i runda 2 kan skjuta igen i runda 4, och ett armborst i runda 8.',
        },
      ),
      rule(
        'tassar/stray-shot',
        'Vänner i skottlinjen',
        [
          'En miss kan träffa någon annan. Spelledaren säger vilka som står i vägen, och du slår för var och en, den närmaste först. CL är 5, eller anfallets CL om den var lägre.',
          ruling(
            'Skottet stannar i den första som träffas, som inte kan försvara sig och skadas på vanligt sätt.',
          ),
        ],
        { gist: 'Efter en miss: högst CL 5 för var och en i vägen, närmast först.' },
      ),
    ),
    group(
      'Bestar på marken och i luften',
      rule(
        'tassar/flying-attack',
        'Anfall från luften',
        [
          'En flygande best måste klara en kontroll mot Flyga på sin tur, annars blir det inget anfall den rundan. Klarar den sig kan den dyka mot vem som helst som går att nå ovanifrån.',
        ],
        { gist: 'Först en kontroll mot Flyga, varje runda.' },
      ),
      rule('tassar/passengers', 'Passagerare på en flygande best', [
        'Passagerare delar bestens tur, och den snabbaste börjar.',
        'Från ryggen behöver du ett avståndsvapen eller ett långt vapen, som pik, lans eller hillebard. Hänger du under besten eller i klorna duger alla närstridsvapen.',
        'Du når bara bestens eget mål och dem som står intill. Dina skott räknas som minst SA 1.',
        ruling('Missar besten sin kontroll mot Flyga kan du skjuta men inte slå.'),
        ruling('Besten handlar före sina passagerare.'),
      ]),
      rule(
        'tassar/attack-flyer',
        'Anfalla en flygande best',
        [
          'Från marken kan du skjuta på en flygande best eller dess passagerare, på minst SA 1. För att slå måste du vara den som den anföll, eller kunna ta dig dit.',
          'Den är snabbt förbi, så slå först en kontroll mot snabbhet.',
          ruling(
            'Kontrollen behövs även för skott. Misslyckas du är handlingen borta, men vapnet är fortfarande laddat.',
          ),
          ruling('När den har dykt går den att nå fram till dess nästa tur.'),
        ],
        {
          example:
            'Ett skott mot en flygande best i din egen storlek på nära håll får −2: −1 för stridsavståndet och −1 för att den flyger.',
          gist: 'Först en SNA-kontroll. Skott sker på minst SA 1.',
        },
      ),
      rule('tassar/beasts', 'Bestar', [
        'En bests grundegenskaper är bara tal att slå mot. De säger inte hur stark eller snabb den är bredvid en hjälte.',
        'En best med storlek 2 eller mindre har en egen förflyttning (FÖR). En med storlek 3 eller mer är så stor att den kliver vart den vill bland smådjur och anfaller vem den vill.',
        ruling(
          'Storlek 2 slåss enligt de vanliga reglerna. En bests gränser räknas ut som en hjältes, och du kan ändra dem.',
        ),
      ]),
      rule(
        'tassar/giant-injury',
        'Att skada en jätte',
        [
          'En särskilt lyckad träff ger aldrig en best med storlek 3 eller mer en allvarlig skada. Den slår i stället mot sin skadetröskel, och misslyckas den blir det dubbelt så många KP.',
          ruling(
            'Dra av skyddet före dubbleringen. Buren rustning hjälper kontrollen, och gick inga KP igenom blir det ingen kontroll. En annan jätte kan skada den på vanligt sätt.',
          ),
        ],
        {
          example:
            'En särskilt lyckad träff får 5 KP genom en rävs päls. Räven missar sin kontroll och får 10.',
          gist: 'STO 3+: särskilt lyckad träff ger dubbla KP om den inte klarar SKA.',
        },
      ),
    ),
    group(
      'Skador och läkning',
      rule(
        'tassar/wounds',
        'Kroppspoäng, svimning och död',
        [
          'Kroppspoängen (KP) börjar på 0 och räknas uppåt. Kommer de upp i din medvetandegräns tuppar du av, hjälplös, i så många minuter som två tärningar visar. När du kvicknar till står dina KP på den gränsen.',
          'Kommer de upp i din dödsgräns dör du.',
          ruling(
            'Du svimmar bara i den stund du skadas, så när du väl har vaknat är du uppe till nästa skada. Att vakna ger aldrig fler KP, och läks du till under gränsen vaknar du direkt.',
          ),
          ruling(
            'Nya skador gör inte svimningen längre. Rundor tar ingen tid på klockan, så du ligger kvar tills spelledaren låter tiden gå.',
          ),
          ruling(
            'Du vaknar liggande. Den som är medvetslös, död eller chockad slår inte för att försvara sig, göra motstånd, simma, landa eller hålla sig fast. Kroppen står ändå emot gift och allvarliga skador som vanligt.',
          ),
          ruling(
            'En flygande best som slås ut i luften faller med sina passagerare, från en höjd som spelledaren anger. När ingen tillfrågas, som i chanserna och labbet, är det 6 dm, eller ingenting precis efter en dykning.',
          ),
        ],
        {
          example:
            'Dina gränser är 10 och 16, och du har 13 KP. Tärningarna visar 8, så om 8 minuter vaknar du med 10.',
          gist: 'Vid MED: avsvimmad i 2T6 minuter, vaknar på MED. Vid DÖD: död.',
        },
      ),
      rule(
        'tassar/serious-injury',
        'Allvarliga skador',
        [
          'När du riskerar en allvarlig skada slår du mot din skadetröskel plus skyddsvärdet på rustningen du bär. Lyckas du, eller gick inga KP igenom alls, kommer du undan.',
          'Annars slår du mot tålighet. Lyckas det läker skadan på så många veckor som en tärning visar, och misslyckas det är den permanent. Slå sedan fram kroppsdelen, som du inte kan använda.',
          ruling('Sköld och päls hjälper inte den första kontrollen.'),
          standIn(
            'Tabellen över kroppsdelar är vår och ger inga avdrag. Du kan ändra den och ge varje rad en anteckning och en modifikation.',
          ),
          ruling(
            'En sådan modifikation gäller alla kontroller mot färdigheter och grundegenskaper, men inte de två ovan. Kroppsdelen slås med två tärningar om tabellen går över 6.',
          ),
        ],
        {
          example:
            'Skadetröskel 4 och lätt rustning ger CL 5. Du slår 8 och skadas, men klarar kontrollen mot tålighet, så det läker.',
          gist: 'Slå mot SKA + rustning. Vid miss, slå mot TÅL: 1T6 veckor, eller permanent.',
        },
      ),
      rule(
        'tassar/healing',
        'Läkning',
        [
          'Den som lyckas med Första hjälpen tar bort så många KP som en tärning visar.',
          'En god måltid tar bort 1 KP från alla runt bordet. Kocken behöver nivå 1 eller mer och måste lyckas med Matlagning.',
          'Varje timme som du vilar eller sover tar bort 1 KP.',
          'Alla KP försvinner om du sover en hel natt och sköts av någon som lyckas med Läkekunskap.',
          ruling('Du kan få alltihop, ner till 0 KP. Inget av det botar en allvarlig skada.'),
          ruling(
            'Misslyckad första hjälpen får prövas igen, med det vanliga avdraget. En natt är 8 timmar, med en kontroll mot Läkekunskap per patient. Ingen äter medvetslös.',
          ),
          ruling(
            'I lägret vaknar de avsvimmade innan någon får vård eller mat, och bara de som är i lägret vilar.',
          ),
        ],
        {
          example: 'Du har 8 KP. Första hjälpen tar 3, kvällsmaten 1 och 2 timmars tupplur 2, så 2 är kvar.',
          gist: 'Första hjälpen 1T6 · god måltid 1 · per timmes vila 1 · en natt med Läkekunskap: allt.',
        },
      ),
    ),
    group(
      'Faror',
      rule(
        'tassar/fall',
        'Fall',
        [
          'Klarar du en kontroll mot snabbhet räknas bara halva höjden. Under 3 dm är ofarligt.',
          'Från högre höjd anfaller marken dig med CL 12, och AV 1 för varje hela 3 dm. Skydd hjälper som vanligt. Ett långt fall ger också risk för allvarlig skada.',
          ruling(
            'Halvera höjden först av allt, och avrunda inte. Den som är medvetslös får ingen kontroll. Lika tärningar på fallets slag ger ingen extra risk, och två sexor missar.',
          ),
          ruling('Passagerare faller med den som bär dem.'),
        ],
        {
          example: 'Du faller 7 dm och missar kontrollen. Fallet slår 9: mellanskillnad 3 + AV 2 = 5 KP.',
          gist: 'SNA-kontroll halverar. Ett anfall med CL 12 och AV 1 per hela 3 dm.',
        },
      ),
      rule(
        'tassar/drowning',
        'Drunkning',
        [
          'I forsande vatten, eller om du simmar med en allvarlig skada, slår du mot Simma varje runda. Misslyckas du börjar du drunkna.',
          'Du får 1 KP per runda medan du drunknar eller hålls under ytan. En vän kan rädda dig med ett rep eller något som flyter.',
          ruling('Du räddar dig också själv genom att lyckas med Simma senare. Skydd hjälper inte.'),
          ruling('Den som är medvetslös drunknar utan kontroll.'),
          ruling(
            'Kontrollerna börjar så snart en simmare får en allvarlig skada. Utanför strid räcker en lyckad kontroll för att ta sig över, och den som håller sig flytande när en strid tar slut kommer också i land.',
          ),
        ],
        { gist: 'Slå mot Simma varje runda. Den som drunknar får 1 KP per runda.' },
      ),
      rule(
        'tassar/poison',
        'Gifter',
        [
          'Din tålighet möter giftets potens (POT) i ett motståndsslag. Misslyckas du får du dess skadeverkan (SVK) i KP.',
          ruling('Giftet slår först och du sist. Skydd hjälper inte.'),
        ],
        {
          example: 'Potens 7 slår 4, så din tålighet 8 räknas som 5.',
          gist: 'Motståndsslag: TÅL mot POT. Vid miss lika många KP som SVK.',
        },
      ),
    ),
    group(
      'Jakter',
      rule('tassar/chase-start', 'Starta en jakt', [
        'En jakt börjar när någon försöker komma undan. I en strid kan bara den som har högst initiativ starta en.',
        'De som springer, flyger, simmar eller kör är deltagare, och de som åker med är passagerare. Ditt jaktvärde är din snabbhet om du springer, och annars CL i färdigheten du använder.',
        'Varje runda slår deltagarna en tärning och lägger till sitt jaktvärde. Från högst till lägst gör var och en en manöver.',
        ruling(
          'Lika resultat avgörs som i strid. Förare använder snabbhet, om ni inte lägger till en färdighet för det. Passagerare får en vanlig handling när den som bär dem har sin tur.',
        ),
        ruling(
          'Det krävs inget slag för att starta jakten. Under den behöver flygande bestar ingen kontroll mot Flyga för att anfalla, och andra ingen SNA-kontroll för att anfalla dem.',
        ),
        ruling(
          'Från en strid börjar den mellan rundorna, eller på din egen tur före handlingen. Din första manöver står förvald på Undfly.',
        ),
      ]),
      rule(
        'tassar/manoeuvres',
        'Manövrer',
        [
          'En manöver är ett motståndsslag med ditt jaktvärde mot en fiendes. Det kostar inget att stå emot.',
          'Anfalla: använd din vapenfärdighet i stället. En träff skadar som vanligt och tvingar fram en kraschkontroll.',
          'Gömma sig: slå mot varje förföljare som är kvar. Lurar du alla är jakten slut.',
          'Positionering: du får en bonus nästa gång du handlar mot den fienden. Störa: fienden får ett avdrag på sin nästa handling.',
          'Trick: en stor bonus för dig eller ett stort avdrag för fienden, vilket du väljer före slaget. Misslyckas det slår du en kraschkontroll.',
          'Undfly: den fienden kan inte göra dig något mer. Annan handling: en vanlig kontroll, precis som i strid.',
          standIn('Storleken på bonusar och avdrag är vår, och du kan ändra den.'),
          ruling(
            'Den som gömmer sig använder färdigheten Gömma sig. En bonus eller ett avdrag räcker en handling, och två av samma slag läggs inte ihop.',
          ),
          ruling('En handling utan slag förbrukar dem inte. Bara de som flyr kan gömma sig eller undfly.'),
          ruling('Att parera eller undvika en passagerares anfall är också gratis.'),
        ],
        { gist: 'Motståndsslag med jaktvärden: anfalla, gömma sig, positionering, störa, trick, undfly.' },
      ),
      rule('tassar/chase-end', 'Hur en jakt slutar', [
        'Jakten är över när den jagade gömmer sig eller kommer undan. Den tar också slut när någon kraschar, och då börjar en strid.',
        ruling('Striden står mellan dem som fortfarande var med i jakten.'),
        ruling('När en jakt tar slut kliver passagerarna ur fordonet.'),
      ]),
      rule(
        'tassar/crash',
        'Krascher',
        [
          'Slå mot ditt jaktvärde när du träffas, när ett trick går fel eller när en manöver blir särskilt misslyckad. Missar du kontrollen kraschar du.',
          'Lägg ihop hur mycket du missade med och kraschens attackvärde. Så mycket skada får djuret eller fordonet, multiplicerat om storleken är över 1.',
          'Varje passagerare slår mot styrka eller snabbhet, det som är högst, och klarar sig oskadd om det lyckas.',
          ruling(
            'Ett missöde ger en kontroll, och en träff på en passagerare ingen. Passagerare använder sin egen mellanskillnad och storlek, och en förare räknas som passagerare. Skador på fordon antecknas bara. Skyddet dras av sist.',
          ),
          standIn('Kraschernas attackvärden är våra, liksom att storleken används som multiplikator.'),
          ruling(
            'En deltagare som slås ut, oavsett orsak, kraschar utan kontroll, som om den hade misslyckats med 1. Detsamma gäller alla andra som inte kan slå.',
          ),
        ],
        {
          example: 'Du springer med snabbhet 5 och slår 9. Du missade med 4, och med AV 1 blir det 5 KP.',
          gist: 'Efter träff, missat trick eller särskilt misslyckande. KP = det du missade med + AV.',
        },
      ),
    ),
    belongings,
    conditions([
      'En tackling och ett fritt anfall är anfall. Att stå emot en tackling, eller ett anfall under en jakt, är ett försvar. Manövrer, första hjälpen och kontrollerna mot gift och allvarlig skada är övriga slag.',
      'Utan handling gör du inga fria anfall, men du kan fortfarande parera och ducka. Utan förflyttning kan du inte dyka, klättra på eller av, manövrera, stå emot en manöver eller hålla huvudet över vattnet. Den som flyger stannar i luften.',
    ]),
    powers({
      use: 'Ett särskilt resultat berättar spelledaren om, och i en jakt tvingar ett särskilt misslyckande fram en kraschkontroll. En fientlig kraft avslöjar den som gömmer sig, och en fiende som väntar får bryta in före den. I en jakt når den motståndare och dem som är på samma sida i jakten. En beröring når mellan luften och marken först efter en dykning.',
      cost: 'Krafter kostar inga poäng i det här spelet.',
    }),
    morale(
      'De som flyr utsätts för gratisanfall från alla som de är i närstrid med, och tar sina passagerare med sig. Den som står som förstenad, drunknar eller bärs i luften ger upp i stället. Starta en jakt för att sätta efter dem.',
    ),
    group(
      'Spelplanen',
      rule(
        'board/optional',
        'Att spela på en spelplan',
        [
          ruling(
            'En scen har en spelplan eller ingen. Spelplanen mäter avstånd, skydd och skottlinje åt dig. Bara spelledaren får ange något annat, och då gäller det.',
          ),
          ruling(
            'Spelledaren får när som helst ställa vem som helst var som helst, och det är ingen förflyttning. Den som inte står på spelplanen spelar som om den inte fanns.',
          ),
          ruling('En jakt har ingen spelplan. Striden efter den börjar på samma spelplan som förut.'),
        ],
        { example: 'Du står 12 dm från en råtta, och spelledaren säger 3 dm. Skottet går på 3 dm.' },
      ),
      rule(
        'board/distance',
        'Avstånd',
        [
          ruling(
            'Ett djur är en bricka, lika många dm bred som sin storlek och minst 1. Avståndet är glappet mellan två brickor fågelvägen, avrundat till tiondelar.',
          ),
        ],
        {
          example:
            'Två möss med 10 dm mellan mittpunkterna står på 9 dm. Är den ena en katt med storlek 4 blir det 7,5 dm.',
        },
      ),
      rule(
        'board/reach',
        'Att nå fram',
        [
          ruling(
            'Ett slag, en tackling, första hjälpen och att kliva på når 1 dm, och ett långt vapen 2 dm, men aldrig genom en vägg. En passagerare når, och nås, från kanten av den som bär.',
          ),
          ruling('Två som har slagits är i närstrid tills ingen av dem når den andra.'),
        ],
        { example: 'Över ett glapp på 1 dm når ett svärd. Över 2 dm når bara en pik.' },
      ),
      rule('board/sight', 'Väggar och dörrar', [
        ruling(
          'Väggar och stängda dörrar stoppar sikt, anfall och förflyttning. Linjen som räknas går från mitt till mitt, och stoppas om den så mycket som nuddar en vägg.',
        ),
        ruling(
          'Det är gratis att öppna eller stänga en dörr som du når, en gång per tur. Spelledaren kan låsa en dörr.',
        ),
      ]),
      rule(
        'board/cover',
        'Låga föremål',
        [
          ruling(
            'En stock, en sten eller en låda stoppar varken sikt eller förflyttning. Målet är till hälften i skydd, vilket ger −1, om skottet korsar ett sådant föremål inom 2 dm från målets mitt. Det skyddar ingen i luften.',
          ),
        ],
        {
          example:
            'En stock strax framför en råtta skyddar den mot din slunga. Den skyddar inte dig mot råttans.',
        },
      ),
      rule(
        'board/move',
        'Förflyttning på spelplanen',
        [
          ruling(
            'En förflyttning tar kortaste vägen runt väggar och stängda dörrar, så långt som din förflyttning räcker. Ska du längre springer du, upp till dubbelt så långt, och det tar också din handling. En handling kan börja med en förflyttning.',
          ),
          ruling(
            'Du får passera andra, men inte stanna på någon som är uppe. En springa som är smalare än en kvarts dm går inte att ta sig igenom. Utanför strid går du hur långt du vill, men väggarna gäller.',
          ),
          ruling(
            'En best med storlek 3 eller mer går hur långt den vill och kliver över strömmar eller står i dem, om inte rollformuläret ger den en förflyttning. Väggar stoppar den också. Passagerare följer med den som bär dem, och kliver av bredvid.',
          ),
        ],
        {
          example:
            'Med snabbhet 6 kan du gå till en plats 6 dm bort. Gör en vägg vägen dit 10 dm lång måste du springa.',
        },
      ),
      rule('board/leaving-melee', 'Att gå utom räckhåll', [
        ruling(
          'Slutar din förflyttning utom räckhåll för någon som du är i närstrid med, så flyr du. Bara de vars räckhåll du lämnar får ett gratisanfall, och skärmen visar dem i förväg.',
        ),
        ruling(
          'Slår ett gratisanfall ut dig faller du där du stod, och handlingen som skulle följa går förlorad.',
        ),
      ]),
      rule(
        'board/line-of-fire',
        'Skottlinjen',
        [
          ruling(
            'Alla vars bricka linjen korsar mellan dig och målet kan träffas av en miss, den närmaste först. Det gäller inte medvetslösa, liggande eller dem som är i luften.',
          ),
        ],
        {
          example:
            'En vän med mitten 0,4 dm från linjen står i den. På 0,6 dm, eller bakom målet, går hon säker.',
        },
      ),
      rule('board/water', 'Vatten och luft', [
        ruling(
          'Vatten är lugnt eller en stark ström. En förflyttning ut i en ström slutar där, och du simmar tills du har lämnat den. Det gör också den som landar i en ström, ställs där eller börjar en strid där.',
        ),
        ruling(
          'Den som simmar kan bara förflytta sig under en runda då kontrollen mot Simma har lyckats. Utanför strid räcker en lyckad kontroll för att fortsätta över.',
        ),
        ruling(
          'En flygande best passerar över vatten och låga föremål, men inte genom väggar. En dykning tar den fram till vilket byte den än ser, och där kan den och dess passagerare slå och bli slagna inom räckhåll.',
        ),
      ]),
      rule('board/veil', 'Slöjor', [
        ruling(
          'Spelledaren kan dra en slöja över en del av spelplanen och lyfta den med ett tryck. Alla utom hjältar är dolda under den. En hjälte som går in under en slöja lyfter den.',
        ),
        ruling(
          'Bilden och väggarna under en slöja är täckta på spelarnas skärmar, men de är inte hemliga: spelarnas enheter har dem.',
        ),
      ]),
    ),
    ADVENTURES.sv(
      'De överraskade är chockade tills de kommer över chocken. Flykt och förföljande spelas som en jakt.',
    ),
  ],
} satisfies Reference;
