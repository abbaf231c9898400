import { ADVENTURES } from '../../../engine/adventures/reference.ts';
import { belongings } from '../../../engine/belongings/reference-sv.ts';
import { conditions } from '../../../engine/conditions/reference-sv.ts';
import { morale } from '../../../engine/morale/reference-sv.ts';
import { powers } from '../../../engine/powers/reference-sv.ts';
import {
  baseGame,
  group,
  type Reference,
  rule,
  ruling,
  standIn,
  weaponList,
} from '../../../engine/reference.ts';
import { SUGGESTED_HEROES } from '../../../engine/heroes/reference.ts';
import { DICE_TRAY } from '../../../engine/tray/reference.ts';
import board from './board-sv.ts';
import growth from './growth-sv.ts';

export default {
  title: 'Husregler för Tri-Stat',
  about:
    'En finsk spelgrupps regler för strid och skada, byggda på Big Eyes, Small Mouth, andra utgåvan (Guardians of Order). Avstånd mäts i meter. Modifikationer läggs på tärningarna, så plus gör slaget svårare och minus gör det lättare.',
  groups: [
    group(
      'Rollpersoner och slag',
      rule(
        'tristat/stats',
        'Grundvärden och härledda värden',
        [
          baseGame(
            'En rollperson har Kropp (Body), Sinne (Mind) och Själ (Soul), vart och ett från 1 till 12. Hälsopoängen (HP) är fem gånger summan av Kropp och Själ, och energipoängen (EP) fem gånger summan av Sinne och Själ.',
          ),
          baseGame(
            'Anfallsvärdet (ACV) är medelvärdet av de tre, avrundat nedåt, och försvarsvärdet (DCV) är 2 lägre. Chockvärdet (SV) är en femtedel av HP, avrundat uppåt.',
          ),
          ruling(
            'Riktiga rollformulär avviker ofta från formlerna, så du får skriva ett eget tal över vilket som helst av dem.',
          ),
        ],
        { example: 'Kropp 6, Sinne 5 och Själ 6 ger HP 60, EP 55, ACV 5, DCV 3 och SV 12.' },
      ),
      rule('tristat/traits', 'Egenskaper', [
        baseGame(
          'Varje nivå i Stridsmästare höjer ACV och DCV med 1. Varje nivå i Oduglig i strid sänker båda med 1, men ACV är alltid minst 1.',
        ),
        baseGame(
          'Per nivå ger Kärnfrisk 10 HP, Inte så tålig tar 10 HP och Extra energi ger 10 EP. SV räknas ut från de nya HP.',
        ),
        baseGame(
          'Per nivå lägger Väldig skada 5 till skadan. I närstrid lägger Superstyrka till 10 och Inte så stark drar av 1.',
        ),
        ruling(
          'De räknas in innan skadan multipliceras. Närstrid är här också obeväpnade slag, strypning, kast och gevärskolv. Andra förmågor och brister skriver du fritt, med en modifikation på slag om de har någon.',
        ),
      ]),
      SUGGESTED_HEROES.sv,
      growth,
      rule(
        'tristat/roll',
        'Att slå',
        [
          'Slå två tärningar och lägg till modifikationerna. Du lyckas om resultatet inte är högre än ditt värde, och skillnaden mellan dem är din marginal.',
          baseGame(
            'Varje nivå i en färdighet är −1, och en passande specialisering ytterligare −1. Två ettor är kritiskt och lyckas alltid. Två sexor lyckas aldrig.',
          ),
          baseGame(
            'Anfallsfärdigheter slås mot ACV och försvarsfärdigheter mot DCV. Akrobatik och bilkörning använder Kropp, och sjukvård använder Sinne.',
          ),
          ruling(
            'Två sexor är ett fummel och missar med minst 1. Ett kritiskt slag har aldrig marginal under 0. Bara en specialisering räknas per slag. Allt som halveras i de här reglerna avrundas uppåt.',
          ),
          ruling(
            'Värdena för mörker, skydd och överraskning står i boken. Spelledaren lägger till dem som namngivna modifikationer, som går att spara.',
          ),
          ruling(
            'En modifikation kan också läggas på en hel scen. En specialisering får vara namnet på ett vapen. Appen flyttar varje modifikation till ditt värde, så i dess summor är +1 på tärningarna 1 mindre att slå under.',
          ),
          standIn(
            'Vi har lagt till fem vardagsfärdigheter: Klättra och Smyga använder Kropp, Upptäcka och Undersöka Sinne, och Övertala Själ.',
          ),
        ],
        {
          example:
            'ACV 5, färdighetsnivå 2 och mörker +1: tärningarna visar 6, vilket räknas som 5 och precis lyckas.',
          gist: '2T6 + modifikationer, högst värdet. Färdighet −1 per nivå, specialisering −1. 1+1 är kritiskt, 6+6 fummel.',
        },
      ),
      rule('tristat/group-check', 'Fråga alla', [
        ruling(
          'Spelledaren kan be flera om samma slag. Var och en slår mot sitt eget värde, i valfri ordning, och lyckas eller misslyckas för sig. En specialisering, förmåga eller brist som spelledaren väljer räknas för dem som har den.',
        ),
        ruling(
          'Om spelledaren inte väljer andra tillfrågas hjältarna, men inte den som är död, dold eller borta. Den som är medvetslös eller handlingsförlamad slår inte.',
        ),
        ruling(
          'Spelledaren kan ge varje slag mot en egenskap eller färdighet en svårighet. Den läggs till tärningarna, och en svårighet under 0 gör slaget lättare.',
        ),
      ]),
      DICE_TRAY.sv,
    ),
    group(
      'Rundan',
      rule(
        'tristat/initiative',
        'Initiativ',
        [
          'Lägg en tärning till ditt ACV. Högst börjar, och de som får lika handlar i samma ögonblick.',
          ruling(
            'Slå på nytt varje runda. Vid lika får alla sin handling fullt ut, vad de andra än gör med dem under tiden.',
          ),
          ruling(
            'Det spelar ingen roll vilken av de samtidiga handlingarna som anges först. Du försvarar dig som du stod när de började, så fullt försvar eller en ny ställning räknas först efteråt. Har du försvarat dig under dem kan du inte sikta eller göra ett totalanfall. Grepp och närstrider prövas när alla är klara. Flera anfall mot samma mål tas ändå ett i taget.',
          ),
          ruling(
            'En nykomling vars tal redan har passerat får handla mellan två valfria turer. Den som väcks handlar från nästa runda.',
          ),
        ],
        {
          example: 'Två skyttar får lika och båda träffar. De kan fälla varandra.',
          gist: 'ACV + T6 varje runda. Lika handlar samtidigt.',
        },
      ),
      rule('tristat/wait', 'Vänta', [
        'Du kan låta din tur passera och ta den mellan två senare turer. Rundan är slut när ingen mer vill handla.',
        ruling(
          'Du kan inte avbryta någons handling eller spara turen till nästa runda. Det som varar till din nästa tur upphör på ditt initiativ, även om du väntar.',
        ),
      ]),
      rule(
        'tristat/turn',
        'Din tur',
        [
          'Anfall eller gör en annan sak, som att byta vapen. Du kan också gå 3 m eller springa 6 m, men springer du får anfallet +1.',
          ruling(
            'Säg att du springer när du anger handlingen. Att kasta sig ner, släppa taget och slå när spelledaren ber om det kostar inget.',
          ),
          ruling(
            'Utanför strid är varje handling en egen runda, och ett fummel kostar ingen tur. När tiden går upphör grepp och allt som räknas i rundor, alla vapen plockas upp och laddas om, och folk reser sig.',
          ),
        ],
        { gist: 'En handling, och gå 3 m eller spring 6 m (+1 på anfall).' },
      ),
      rule(
        'tristat/reload',
        'Ladda om',
        [
          'Ett nytt magasin tar en tur. Laddas patronerna en och en hinner du två per tur.',
          ruling('Du får röra dig medan du laddar. Ett tomt vapen går inte att skjuta med.'),
          ruling(
            'Reservammunition räknas bara för den som har skrivit upp den. Att ladda om ett kastvapen är att ta fram ett nytt.',
          ),
          ruling('Utanför strid laddas ett tomt vapen helt enkelt om före skottet.'),
        ],
        {
          example: 'Ett tomt jaktgevär med 5 skott tar 3 turer att fylla.',
          gist: 'Ett magasin, eller 2 patroner, per tur.',
        },
      ),
      rule(
        'tristat/fast-draw',
        'Snabbdrag',
        [
          'Med ett vapen som går fort att få fram, som en pistol i hölster, kan du dra och skjuta på samma tur. Anfallet får +3.',
        ],
        { gist: 'Dra och skjut med +3.' },
      ),
      rule(
        'tristat/aim',
        'Sikta',
        [
          'Avstå en hel tur, utan att röra eller försvara dig, så får ditt anfall nästa runda −1. Med kikarsikte blir det −2. Att sikta längre ger inget mer.',
          ruling(
            'Du kan inte försvara dig före din nästa tur. Bonusen gäller ett slag, mot målet du pekade ut.',
          ),
        ],
        { gist: 'En tur utan försvar: −1, eller −2 med kikarsikte.' },
      ),
      rule(
        'tristat/full-defence',
        'Fullt försvar',
        [
          'Avstå din handling så får alla dina försvar −2 fram till din nästa tur. Du får fortfarande röra dig.',
          ruling('Husreglerna skriver ”−2 DCV”, vilket vi läser som en bonus.'),
        ],
        { gist: 'Ingen handling: −2 på försvar.' },
      ),
    ),
    group(
      'Anfall',
      rule(
        'tristat/attack',
        'Att anfalla',
        [
          'Knytnävar, klingor och kulor slås alla mot ACV. Är anfallet kritiskt kan inget annat än ett kritiskt försvar stoppa det.',
          ruling('Målet slår för försvar bara om anfallet lyckas.'),
          weaponList(
            'Bortom vapnets räckvidd får anfallet +2, och bortom dubbla räckvidden går det inte alls.',
          ),
        ],
        { gist: 'Mot ACV, +2 bortom räckvidden. Bara kritiskt försvar stoppar kritiskt anfall.' },
      ),
      rule(
        'tristat/attack-fumble',
        'Fumlat anfall',
        [
          'Vapnet klickar eller glider ur handen. Resten av turen är borta, och nästa likaså.',
          ruling('Du kan fortfarande försvara dig, och efteråt fungerar vapnet igen.'),
        ],
        { gist: 'Förlora den här turen och nästa.' },
      ),
      rule(
        'tristat/total-attack',
        'Totalanfall',
        ['Satsa allt för −1 på anfallet. I gengäld kan du inte försvara dig före din nästa tur.'],
        { gist: '−1, och inget försvar.' },
      ),
      rule(
        'tristat/two-weapons',
        'Två vapen',
        [
          'Att anfalla med två vapen ger +4 mot ett mål och +6 mot två.',
          ruling('Varje vapen har ett eget slag med hela tillägget, och möter ett eget försvar.'),
          ruling('Är första slaget ett fummel går det andra förlorat.'),
        ],
        { gist: '+4 mot ett mål, +6 mot två.' },
      ),
      rule(
        'tristat/auto-fire',
        'Automateld',
        [
          'En lyckad salva träffar en gång per poäng marginal, och alltid minst en gång. Ett lyckat försvar tar bort träffar på samma sätt.',
          ruling(
            'Träffarna kan inte bli fler än kulorna, och målet försvarar sig en gång. Skadan slås en gång och gäller varje träff, och rustningen dras av från var och en.',
          ),
          ruling(
            'I en kritisk salva är normalt bara den första träffen kritisk. Bara ett kritiskt försvar kan ta bort den, och tar då den först.',
          ),
          ruling(
            'För chock läggs alla träffar ihop. För läkning blir träffar med samma multiplikator ett sår.',
          ),
        ],
        {
          example:
            'Du lyckas med 3 och försvaret med 1, så 2 kulor träffar. Med skada 10 mot rustning 2 blir det 16.',
          gist: 'Träffar = marginal minus försvarets marginal (båda minst 1).',
        },
      ),
      rule(
        'tristat/disarm',
        'Avväpna',
        [
          'Att skjuta vapnet ur någons hand ger +4.',
          'På nära håll är det +2, men målet kan hålla fast med ett slag mot Kropp. Då får anfall med det vapnet +2 nästa runda. Mot ett böjligt vapen blir det inget sådant slag.',
          ruling('Målet försvarar sig som vanligt och tar ingen skada.'),
          ruling('Att ta upp vapnet är en handling, och kan inte vara ett snabbdrag.'),
        ],
        { gist: 'Skott +4. Närstrid +2, och ett slag mot Kropp behåller vapnet.' },
      ),
      rule(
        'tristat/aimed-shot',
        'Riktat anfall',
        [
          'Ta +4 för att gå på en ömtålig punkt. Träffar du är skadan kritisk.',
          ruling(
            'Ett anfall kan bara vara ett av dessa: avväpning, riktat eller förbi rustningen. En salva kan inte vara något av dem. Två ettor multiplicerar inte skadan en gång till.',
          ),
        ],
        { gist: '+4, och en träff är kritisk.' },
      ),
      rule(
        'tristat/armour-gap',
        'Sikta förbi rustning',
        ['Har du sett att målets rustning är partiell kan du ta +2 för att träffa där den inte täcker.'],
        { gist: '+2 för att slippa partiell rustning.' },
      ),
      rule(
        'tristat/shooting-into-melee',
        'Skjuta in i närstrid',
        [
          'Slåss målet med en vän till dig jämför du deras storlek. Ett mycket större mål kostar inget, ett lika stort +1 och ett mycket mindre +2.',
          'Missar du slår du två tärningar. En summa som är lägre än vad du missade med träffar vännen. Ett fummel gör det alltid.',
          'Risken finns inte om du siktade förra rundan, gör ett riktat anfall eller tar +2 för att vara försiktig.',
          ruling(
            'De +2 läggs ovanpå tillägget för storlek. Vännen får en vanlig träff och kan inte försvara sig. Ett fummel som träffar en vän kostar ingen tur, medan ett riskfritt skott fumlas som andra.',
          ),
          ruling(
            'Två som har slagits är i närstrid tills någon av dem flyttar sig eller slås ut, och det är också två i ett grepp. Du kan vara i närstrid med hur många som helst. Om inte spelledaren säger annat är vännen i fara den senaste av dem som är i närstrid med målet.',
          ),
        ],
        {
          example: 'Du missar med 6. En summa på 5 eller mindre träffar din vän.',
          gist: 'Målet större +0, lika +1, mindre +2. 2T6 under missen träffar vännen; +2 undviker det.',
        },
      ),
      rule(
        'tristat/rifle-butt',
        'Gevärskolv',
        [
          'Du kan klubba någon med ett gevär, med dess skjutfärdighet och +1. Det gör T4 i skada och drar ingen ammunition.',
          ruling('ACV läggs till skadan, som för alla vapen.'),
        ],
        { gist: 'Skjutfärdighet med +1, T4.' },
      ),
      rule(
        'tristat/knock-out',
        'Slå medvetslös',
        [
          'Det går bara mot någon som överraskas eller hålls stilla, aldrig i öppen strid, och inte med något som en kniv.',
          'Gör ett riktat anfall, med den bonus spelledaren ger. Är skadan större än målets SV slocknar det.',
          ruling(
            'Att hållas stilla är att vara fastlåst. Knytnävar, klubbor och gevärskolvar duger. Skadan är verklig, och jämförs efter multiplikator och rustning. Spelledaren säger hur länge det varar.',
          ),
          ruling('Appen föreslår 15 minuter.'),
        ],
        { gist: 'Överraskad eller fastlåst: riktat anfall över SV.' },
      ),
    ),
    group(
      'Försvar',
      rule(
        'tristat/defence',
        'Att försvara sig',
        [
          'Slå mot DCV. Använd avståndsförsvar när du blir beskjuten. På nära håll använder du obeväpnat försvar för att ducka eller blockera, eller närstridsförsvar för att parera med vapen.',
          'Du får försvara dig så ofta du behöver, men varje gång är 2 svårare än den förra. Du kan bli utan försvar om du inte ser anfallet eller inte kan röra dig.',
          ruling(
            'Räkningen börjar om varje runda. I de två fallen blir det inget försvar om inte spelledaren ger ett.',
          ),
        ],
        {
          example: 'Efter 3 försvar i en runda får nästa +6.',
          gist: 'Mot DCV; ytterligare +2 för varje efter rundans första.',
        },
      ),
      rule(
        'tristat/critical-defence',
        'Kritiskt försvar',
        [
          'Efter ett kritiskt försvar blir ditt nästa i rundan inte svårare. Kommer det inget mer får du +1 på nästa rundas initiativ.',
          ruling('Ett kritiskt försvar räknas alltså inte in bland dina försvar.'),
        ],
        {
          example: 'Är ditt första försvar kritiskt har det andra fortfarande +0 och det tredje +2.',
          gist: 'Räknas inte; är det sist, +1 på initiativ.',
        },
      ),
      rule(
        'tristat/defence-fumble',
        'Fumlat försvar',
        [
          'Träffen blir ett steg värre: en vanlig träff blir kritisk med ×2, och en kritisk träffs multiplikator ökar med 1.',
          ruling('Det kan ge ×5. I en salva blir bara den första träffen värre.'),
        ],
        { gist: 'Multiplikatorn ökar med 1.' },
      ),
      rule(
        'tristat/prone',
        'På marken',
        [
          'Medan du ligger ner får dina försvar +1.',
          ruling('Att resa sig tar din förflyttning men inte din handling.'),
        ],
        { gist: '+1 på försvar.' },
      ),
    ),
    group(
      'Brottning',
      rule(
        'tristat/grab',
        'Ta grepp',
        [
          'Du behöver en ledig hand, och säger om du använder en eller båda. Går anfallet igenom har du målet i ett grepp. Dess försvar får +1 för varje ledig hand som du har fler.',
          ruling(
            'Räkna händerna du använder mot målets lediga. Grepp, tacklingar, kast, fastlåsning och att ta sig loss använder obeväpnat anfall, med brottning som specialisering.',
          ),
          ruling(
            'Ett grepp gör ingen skada. Det varar tills målet tar sig loss, du släpper, du slås ut eller blir handlingsförlamad, eller tiden går.',
          ),
          ruling(
            'Varje vapen du håller tar upp en hand. Du måste släppa taget innan du går därifrån, eller använder händerna som håller till att dra vapen, ladda om eller ge vård.',
          ),
        ],
        { gist: 'Försvaret +1 per hand mer.' },
      ),
      rule(
        'tristat/held',
        'Fasthållen',
        [
          'I ett grepp får dina obeväpnade anfall och försvar +2, och allt som kräver mer utrymme +4.',
          'Båda halveras om du är mycket starkare, alltså har minst 4 mer i Kropp än den som håller. Spelledaren får räkna in förmågor och brister.',
          ruling('+4 gäller anfall med vapen, andra försvar och akrobatik. Du kan inte gå därifrån.'),
          ruling(
            'Håller flera dig räknas bara det värsta greppet. Spelledarens tal för din styrka skrivs på formuläret, som Kropp i brottning.',
          ),
        ],
        {
          example: 'Med Kropp 8, hållen av Kropp 4, får du i stället +1 och +2.',
          gist: 'Obeväpnat +2, annat +4; hälften med 4 mer i Kropp.',
        },
      ),
      rule(
        'tristat/tackle',
        'Tackla',
        [
          'Ta sats och grip tag, med −2 om du kommer bakifrån. Du hamnar på marken hur det än går. Lyckas det hamnar målet också där, i ditt grepp.',
          ruling('Eftersom du springer gäller det vanliga +1, och din förflyttning är förbrukad.'),
        ],
        { gist: 'Grepp med sats, −2 bakifrån. Du faller själv.' },
      ),
      rule(
        'tristat/choke',
        'Strypa',
        [
          'Du kan strypa någon som du håller. Det träffar utan slag och gör obeväpnad skada.',
          ruling('Det tar din handling och är aldrig kritiskt. Rustning skyddar mot det.'),
        ],
        { gist: 'I grepp: obeväpnad skada, utan slag.' },
      ),
      rule(
        'tristat/throw',
        'Kasta någon',
        [
          'Att kasta någon som du håller ger −2. Skadan är ACV + 2 + T4, och du tappar greppet.',
          ruling(
            'Målet får försvara sig, och du behåller greppet om kastet misslyckas. Den som kastats ligger på marken.',
          ),
        ],
        { gist: 'I grepp: −2, ACV + 2 + T4.' },
      ),
      rule(
        'tristat/pin',
        'Låsa fast',
        [
          'Gör ett brottningsanfall mot någon som inte är mycket starkare än du. Misslyckas försvaret kan målet varken anfalla eller försvara sig, och får +3 på att ta sig loss.',
          ruling('Du måste redan ha målet i ett grepp.'),
        ],
        { gist: 'Inget anfall eller försvar; +3 på att ta sig loss.' },
      ),
      rule(
        'tristat/escape',
        'Ta sig loss',
        [
          'I stället för ett anfall slår du och den som håller dig mot Kropp, med hjälp av obeväpnad färdighet, brottning och eventuella egenskaper. Jämför era marginaler.',
          'Är din bättre är du fri och kan ändå handla. Är de lika är du fri men handlingen är borta. Är din sämre kan du varken anfalla eller försvara dig förrän rundan är slut.',
          'Du kommer också loss genom att ge den som håller dig lika mycket skada som dess SV, eller mer.',
          ruling(
            'Hållarens slag är gratis, och tillägget för att vara fasthållen gäller inte. Marginalerna jämförs även om båda misslyckas. Skadan måste komma från ett enda anfall, efter rustning.',
          ),
          ruling('Vems anfall som helst duger, och en olycka likaså.'),
        ],
        {
          example: 'Du missar med 1 och den som håller dig med 3. Du är fri och får handla.',
          gist: 'Kropp mot Kropp. Vinst: fri och handlar. Lika: fri. Förlust: hjälplös rundan ut.',
        },
      ),
    ),
    group(
      'Skada',
      rule(
        'tristat/damage',
        'Räkna skada',
        [
          'Lägg ihop ditt ACV och vapnets skada. Obeväpnad gör du T4 − 2.',
          ruling(
            'Använd formulärets ACV, utan färdigheter. Lägg ihop allt, multiplicera vid kritisk träff, halvera där en regel säger det, och dra normalt av rustningen sist. Skadan är aldrig under 0.',
          ),
        ],
        {
          example: 'ACV 5 och en kniv som slår 4 blir 9. Kritiskt med ×2 mot rustning 3 ger 15.',
          gist: '(ACV + vapen) × multiplikator − rustning.',
        },
      ),
      rule(
        'tristat/critical-damage',
        'Kritisk skada',
        [
          'Slå en tärning för multiplikatorn: ×2 på 1 till 3, ×3 på 4 eller 5 och ×4 på en sexa. Den noteras med såret, för en högre läker långsammare.',
        ],
        { gist: 'T6: 1–3 ×2, 4–5 ×3, 6 ×4.' },
      ),
      rule('tristat/armour', 'Rustning', [
        'Dra rustningens värde från skadan. Partiell rustning har glipor att sikta på, och dold rustning syns inte. En skinnjacka eller liknande är partiell rustning med värde 1.',
        ruling(
          'Flera lager läggs ihop. Tills spelledaren avslöjar en fiendes dolda rustning kan spelarna varken se den eller sikta förbi den.',
        ),
        standIn('Av rustningarna i tabellen finns bara tjocka kläder i reglerna. Resten är våra.'),
      ]),
      rule('tristat/weapons', 'Vapen', [
        weaponList('Vapnen, med skada, räckvidd och egenskaper, kommer från gruppens egen lista.'),
        baseGame(
          'Kort räckvidd är 50 m och medellång 500 m. Ett träffsäkert vapen anfaller med −2 och ett oprecist med +2. Försvar mot ett spridande vapen får +1.',
        ),
        baseGame('Rustning räknas dubbelt mot lågt genomslag, och till hälften mot högt.'),
        standIn(
          'Hur många skott varje vapen rymmer är vår gissning. Det är också att en salva är 10 kulor, eller så många som finns kvar.',
        ),
        ruling(
          'Vi har valt vilka vapen som dras snabbt, är gevär, laddas patron för patron, har kikarsikte eller kan slå medvetslös. Specialiseringarna pistol och gevär passar sådana vapen, och automateld passar varje salva.',
        ),
      ]),
      rule(
        'tristat/area',
        'Ytverkan',
        [
          'Alla som befinner sig i området slår för försvar. Lyckat ger halv skada och kritiskt ingen alls. Spelledaren kan också skona den som har utmärkt skydd eller hinner undan.',
          ruling(
            'Anfallet och skadan slås en gång för alla, och de använder avståndsförsvar. Spelledaren avgör vilka som är i området och var en miss hamnar.',
          ),
          ruling(
            'Ett kritiskt anfall multipliceras för alla, och bara ett kritiskt försvar hjälper. Ett fumlat försvar drabbar bara den som fumlade.',
          ),
        ],
        {
          example: 'En granat gör 19. Med rustning 2 tar du 17, eller 8 om försvaret lyckas.',
          gist: 'Försvar halverar, kritiskt undviker.',
        },
      ),
      rule(
        'tristat/fall',
        'Fall',
        [
          'Varje hela 5 m som du faller gör 5 + T6 i skada. Klarar du ett slag mot akrobatik tar du hälften.',
          ruling('Den som faller slår skadan, om det går.'),
        ],
        {
          example:
            'Du faller 11 m och tärningarna visar 2 och 5. Det blir 17 i skada, eller 9 med akrobatik.',
          gist: '5 + T6 per 5 m; akrobatik halverar.',
        },
      ),
      rule(
        'tristat/collision',
        'Krockar',
        [
          'Varje 10 km/h gör 5 + T6 i skada. Vid en frontalkrock läggs farterna ihop.',
          'Halvera om föraren klarar ett slag mot bilkörning, halvera för bilbälte och halvera för krockkudde.',
          ruling('Bara hela tiotal km/h räknas. Skadan och förarens slag är desamma för alla i fordonet.'),
          ruling('Föraren slår skadan.'),
        ],
        {
          example:
            'I 40 km/h visar de 4 tärningarna 14 tillsammans, vilket ger 34. Bälte och krockkudde tar ner det till 9.',
          gist: '5 + T6 per 10 km/h; bilkörning, bälte och krockkudde halverar var för sig.',
        },
      ),
      rule(
        'tristat/shock',
        'Chock',
        [
          'När du tar mer skada än ditt SV slår du mot Själ. Misslyckas du får allt +1 i en runda per poäng du missade med, och minst en.',
          'Är skadan mer än dubbla ditt SV gör en miss dig handlingsförlamad lika länge. Även ett lyckat slag ger då +1, normalt i så många rundor som tärningarna visade.',
          'En ny chock gör att det varar längre. Gör den dig handlingsförlamad läggs rundorna du hade kvar med +1 till den tiden.',
          ruling(
            'Räkna skadan efter rustning. Du har en enda räkning av rundor, i det värre av de två tillstånden, och den minskar när var och en av dina turer tar slut.',
          ),
          ruling(
            '+1 gäller alla slag med två tärningar och växer aldrig till +2. Handlingsförlamad kan du inte handla, försvara dig, hålla fast i något eller göra färdighetsslag.',
          ),
          ruling(
            '+1 gäller också medan du är handlingsförlamad. Den som är utslagen slår inte, och räkningen står still. En chock som tas under samtidiga turer räknas inte ner den turen.',
          ),
        ],
        {
          example:
            'Med SV 12 och Själ 5 tar du 14 och slår 7: +1 i 2 rundor. Med 25 i skada vore du handlingsförlamad i 2.',
          gist: 'Över SV: missat Själ ger +1, en runda per poäng. Över 2 × SV: handlingsförlamad, och +1 vid lyckat.',
        },
      ),
      rule(
        'tristat/hit-points',
        'Medvetslös, döende och död',
        [
          'Under 0 HP är du medvetslös, och dör utan sjukhus eller någon som kan sjukvård. Under −20 HP är du död.',
          ruling(
            'Reglerna säger inte hur lång tid det tar att dö, så spelledaren avgör. Döda förblir döda när deras formulär ändras.',
          ),
          ruling(
            'Den som kan sjukvård kan hejda döendet, utan slag. Ny skada startar det igen. Den som tas om hand räknas som vårdad fram till uppvaknandet.',
          ),
        ],
        {
          example: 'På precis 0 är du fortfarande vaken, och på precis −20 fortfarande vid liv.',
          gist: 'Under 0: medvetslös och döende. Under −20: död.',
        },
      ),
    ),
    group(
      'Återhämtning',
      rule(
        'tristat/revive',
        'Väcka någon',
        [
          'Första hjälpen är ett slag mot sjukvård, och akutvård hjälper. Lyckas det vaknar den som är under 0 HP på 0. Ett fummel kan kosta patienten HP men inte livet.',
          'Vårdad av någon som kan sjukvård får en medvetslös tillbaka sitt Kropp i HP varje timme, och vaknar vid 0.',
          ruling(
            'Du får ett försök varje gång patienten slås ut, skilt från behandlingen av såren. Ett fummel kostar inget om inte spelledaren anger ett tal.',
          ),
          ruling(
            'De här poängen kommer tillbaka i full takt oavsett multiplikator, det långsammaste såret först. Under 0 HP läker ingen utan vård.',
          ),
          ruling('Vem som helst får försöka med första hjälpen, och patienten vaknar liggande.'),
        ],
        {
          example: 'En vårdad patient med Kropp 4 och −7 HP vaknar 2 timmar senare, med 1 HP.',
          gist: 'Sjukvård: vaknar på 0 HP.',
        },
      ),
      rule(
        'tristat/healing',
        'Läkning',
        [
          'Du får tillbaka din Kropp i HP varje timme. Vård fördubblar det, och att vara i farten halverar det.',
          'Kritiska sår måste läka först, med början på den högsta multiplikatorn. Ett ×2-sår läker bara varannan timme, ett ×3-sår var tredje, och så vidare.',
          ruling(
            'Ett sår är lika stort som de HP det tog. Av två likadana läker det äldre först, och all vanlig skada räknas som ett sår. Poäng som blir över när ett kritiskt sår sluts går förlorade.',
          ),
          ruling(
            'Bara såret som står först i kön samlar timmar, och det behåller dem om det behandlas eller blir omkört. Vård och aktivitet ändrar poängen, avrundade en gång, och inte väntetiden. Det spelar ingen roll hur du delar upp timmarna.',
          ),
        ],
        {
          example:
            'Med Kropp 6 läker ett ×2-sår på 12 efter 4 timmars vila. Först därefter börjar annan skada läka.',
          gist: 'Kropp per timme; vårdad ×2, aktiv ½. Ett ×M-sår läker först, var M:te timme.',
        },
      ),
      rule(
        'tristat/treatment',
        'Behandla kritiska sår',
        [
          'Med rätt specialisering får ett slag mot sjukvård kritiska sår att läka fortare. Akutvård sänker ett sårs multiplikator med 1, och kan prövas en gång per sår.',
          'Kirurgi tar bort multiplikatorn helt. Det kan prövas på en patient en gång per dygn.',
          ruling(
            'Kirurgi gör alla patientens sår till vanliga. Ingetdera ger tillbaka några HP. Spelledaren kan godta en annan specialisering för båda.',
          ),
          ruling('Ett dygn är 24 timmar från förra försöket. Ingen opereras under en strid.'),
        ],
        { gist: 'Akutvård: multiplikator −1. Kirurgi: ×1.' },
      ),
      rule(
        'tristat/energy',
        'Energi',
        [
          'Varje timmes vila ger tillbaka EP lika med halva summan av Sinne och Själ.',
          ruling('Krafter förbrukar EP. Det du lägger på något annat drar du av själv.'),
        ],
        { example: 'Sinne 7 och Själ 6 ger tillbaka 7 EP i timmen.' },
      ),
    ),
    belongings,
    conditions([
      'Grepp, tacklingar och andra brottningsanfall är anfall. Slagen för att komma loss, hålla fast och behålla ett vapen är övriga slag, liksom de mot chock. Ett grepp förblir som det är, och genomslag ändrar inte extra skydd.',
      'Ett tillstånd som kommer under samtidiga handlingar gör ingenting med dem som handlar förrän alla är klara, och inget av deras tillstånd tar slut före det. Utanför strid räknas varje handling som en runda för den som gör den.',
    ]),
    powers({
      use: 'En tvåa lyckas alltid och en tolva aldrig, men ingen av dem gör något mer. Den som är fastlåst kan inte använda någon kraft, och den som är kuvad ingen fientlig. Att vara fasthållen hindrar inte.',
      cost: 'En kraft kan kosta EP, och går inte att använda om för få är kvar.',
    }),
    morale(
      'De som flyr lämnar sina närstrider och släpper dem de håller fast. Den som är fasthållen, kuvad eller oförmögen att handla ger upp i stället. Den som tas tillbaka handlar från nästa runda. Frågan väntar tills påbörjade samtidiga handlingar är klara.',
    ),
    board,
    ADVENTURES.sv(
      'Siffrorna för överraskning finns bara i boken, så de överraskade får vårt tillstånd Överraskad under första rundan. Det finns inga regler för jakter: flykt och förföljande är vanliga strider.',
    ),
  ],
} satisfies Reference;
