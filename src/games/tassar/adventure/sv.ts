import type en from './en.ts';

export default {
  about: {
    name: 'Den stora strumpstölden',
    notes: `Ett av Rollunders egna äventyr, för ungefär tre hjältar från sju år. Det tar en timme och två tärningar. Du behöver inte kunna reglerna: det du behöver står i varje scens anteckningar.

### Så ligger det till
Kapten Ruskigs råttor tog skatans ägg för att göra pannkaka. Då sa ägget *pip*. Nu ligger kaptenen på det dag och natt, och hans band stjäl allt som värmer. Byn skyller på skatan, skatan skyller på alla, och en vessla har fått korn på frukost.

### Så leder du
Läs scenen högt och lyssna på vad barnen vill göra. Säg ja så ofta du kan. Ett misslyckat slag stoppar aldrig sagan, och {{app.undo}} tar tillbaka vad som helst.`,
  },
  village: {
    scene: {
      name: 'Kalla tår',
      recap: 'Varenda strumpa i Hasselbo var stulen, och skatan fick skulden.',
      text: `Ni vaknar och fryser om tårna. Strumporna är borta! Varenda strumpa i Hasselbo är borta, och hela byn hoppar omkring på ett ben.

”Det var skatan!” ropar borgmästaren. ”Det är *alltid* skatan!”

Men var det verkligen det? Berätta vilka ni är, och vem ni vill fråga.`,
      notes: `1. Låt dem prata med byborna. Det behövs inga tärningar.
2. Tryck på **Leta ledtrådar**. Hur det än går räcker borgmästaren över **Det här är borta**, och på tvättlinan hänger **Lappen**. Fråga vad de stulna sakerna har gemensamt. (Nästan allt värmer.)
3. Mormor packar en påse åt dem: tryck på {{running.loot}}. Spåren leder till bäcken.

### Att slå
Slå två tärningar och lägg ihop. *Lågt är bra:* talet som appen ber om, eller lägre, lyckas. Tryck på de två sidor som kom upp, eller på {{play.app-rolls_other}}. Två lika är extra bra eller extra dåligt, så hitta på något roligt.`,
    },
    mayor: {
      name: 'Borgmästare Pösberg',
      notes:
        'Blåser upp kinderna innan han talar. Vill ha en skyldig före kvällsmaten, och beviset är en enda fjäder. ”Jag har tänkt på saken i en *hel minut*.”',
    },
    granny: {
      name: 'Mormor Tagg',
      notes:
        'Kallar alla för ”lilla bulle”. Vill ha tillbaka sin tehuva. ”Silverskeden låg precis bredvid. Vad är det för en skata som låter en sked ligga?”',
    },
    midge: {
      name: 'Lilla Pyret',
      notes:
        'Viskar och drar folk i ärmen. Vill att någon ska lyssna för en gångs skull. ”Strumporna gick till bäcken. De hade svans. En av dem sa förlåt.”',
    },
    clues: {
      name: 'Leta ledtrådar',
      text: 'Ner med nosen i backen! Alla slår två tärningar.',
      passed:
        'Där, i leran: små fotspår, med ett slingrigt streck emellan. Så släpar ingen skata sin stjärt!',
      failed:
        'Du hittar en knapp, en skalbagge och väldigt mycket lera. Skalbaggen har inte heller sett något.',
    },
    missing: {
      name: 'Det här är borta',
      text: `- 41 strumpor
- Mormors tehuva
- Borgmästarens varmvattenflaska
- Boken *Vaggvisor för nybörjare*

Guldkedjan och silverskeden ligger kvar.`,
    },
    note: {
      name: 'Lappen',
      text: `FÖLÅT. VI BEHÖVER DOM MER. DET FÅR INTE BLI KALT.

HÄLSNINGAR INGEN

(INTE RÅTTORNA)`,
    },
  },
  stream: {
    scene: {
      name: 'Paddans gåta',
      recap: 'Spåren ledde över bäcken, där en padda hade en gåta.',
      text: `Spåren tar slut vid bäcken. På andra sidan vajar en randig strumpa i vassen.

Det finns en ranglig bro av kvistar, med nässlor i andra änden. Och det finns en färja, där en padda ligger och snarkar. På skylten står det: ENKEL RESA, EN GÅTA.

Vad väljer ni?`,
      notes: `- *Färjan:* visa **Gåtan** och läs upp den. Svaret är *ett ägg*. Kör de fast trycker du på **Tänk så det knakar**. Löser de den får de åka, och slipper resten.
- *Bron:* tryck på **Över bron**, sedan på **Plask!** om någon misslyckas, och på **Genom nässlorna**.

Alla kommer över. Om de aldrig väckte paddan ropar han gåtan efter dem. Avslöja inte svaret: det är dagens bästa ledtråd.

### Att göra sig illa
Stapeln på hjältens kort visar hur mycket mer hjälten tål. När den är tom svimmar man, och vaknar senare. {{conditions.chilled}} gör kontroller 1 svårare under en timme i sagan. Appen håller räkningen på båda.`,
    },
    toad: {
      name: 'Färje-Frans',
      notes:
        'Talar… väldigt… långsamt. Vill så gärna skvallra, men har svurit att inte säga vad råttorna bar på. ”Men ingen har sagt… något om… gåtor.”',
    },
    bridge: {
      name: 'Över bron',
      text: 'Bron är grön och slemmig, och den gungar. Ut med svansen!',
      passed: 'Tripp, trapp, vingel, hopp! Över, och torr om tassarna.',
      failed: 'Tripp, trapp, vingel… vingel… å nej.',
    },
    splash: {
      name: 'Plask!',
      text: 'PLASK! Du kravlar upp på andra stranden med skallrande tänder och ett grodyngel i fickan.',
    },
    nettles: {
      name: 'Genom nässlorna',
      text: 'Nässlorna är höga som träd, och ni har inga strumpor. Vem biter ihop?',
      passed: 'Det bara kittlas.',
      failed: 'Aj! Aj! Aj! Du uppfinner en helt ny dans.',
    },
    think: {
      name: 'Tänk så det knakar',
      text: 'Vad kan det vara? Klia er bakom örat och tänk efter.',
      passed: 'Ett sådant hus har du ju sett en gång! Det låg i ett fågelbo.',
      failed: 'Du kan bara tänka på frukost. Så konstigt.',
    },
    riddle: {
      name: 'Gåtan',
      text: `Ett litet hus utan fönster och dörr,\\
där ingen har varit och hälsat på förr.\\
Men den som bor där, hon knackar till slut,\\
och inte för att komma in, utan ut.`,
    },
  },
  ferns: {
    scene: {
      name: 'Upp med tassarna!',
      recap: 'Under ormbunkarna lurade råttor med strumpor på huvudet.',
      text: `Stigen slingrar in under ormbunkarna. Mitt på den står en mycket liten råtta med en strumpa över huvudet.

”S-stopp!” säger han till en svamp. Sedan vänder han sig om. ”Det här är ett rån! Hit med allt av ylle. Tack.”

Bakom er nyser en buske. Vad gör ni?`,
      notes: `Är de snälla mot Snoris trycker du på **Prata med råttorna**: lyckas det blir det ingen strid. Om det misslyckas, eller om de drar vapen, trycker du på **Vem vänder sig om?** och {{running.begin.ambush}} ({{running.begin.fight}}, om alla gjorde det). Hur det än går berättar Snoris om kvarnen efteråt, och de får bytet.

### Den första striden
Appen säger vems tur det är. Det är ett bakhåll, så den som inte vände sig om måste först klara {{offer.snap-out}}. Tryck sedan på {{offer.attack}}: ju lägre slag, desto hårdare träff. På råttornas tur trycker du på {{run.play}}. När appen frågar om de ger upp, låt dem göra det. Boken, {{running.to-story}}, tar dig tillbaka hit.

Avsluta med **Pusta ut**: den som är bäst på det ger {{offer.first-aid}} till dem som har ont.

Skulle tärningarna ge en hjälte en skada för livet frågar appen dig först. Svara {{choice.lasting-injury.soften}}.

*Om hjältarna förlorar* vaknar de nerbäddade under ett löv, utan halsdukar. Snoris har stannat för att säga förlåt.

*Två, fyra eller fem hjältar:* ha lika många råttor som hjältar, med {{running.fit}}.`,
    },
    noodle: {
      name: 'Snoris',
      notes:
        'Den minsta rövaren. Säger förlåt hela tiden och är inte med och slåss. Vill ha tillbaka sin gamla kapten. ”Han bara *sitter* där i kvarnen. Han har inte skällt på oss på en vecka. Det är hemskt.”',
    },
    talk: {
      name: 'Prata med råttorna',
      text: 'Buskarna lyssnar. Vad säger du?',
      passed:
        'En efter en reser sig buskarna och drar av sig strumporna. ”Vi *gillar* inte ens att röva tvätt”, säger den största. ”Kan inte ni prata med kaptenen?”',
      failed:
        '”Det låter ju rimligt”, säger den lilla råttan. Men buskarna har strumpor för öronen. ”PÅ DOM!”',
    },
    sneeze: {
      name: 'Vem vänder sig om?',
      text: 'Buskar nyser inte. Eller?',
      passed: 'Du snor runt och ser en svans. Du är beredd!',
      failed: '”Prosit”, säger du artigt. Och så hoppar busken på dig.',
    },
    breath: {
      name: 'Pusta ut',
      text: 'Ni sitter en god stund i mossan och äter blåbär. Ett var räcker gott.',
    },
    rat: 'Strumprövare',
  },
  meadow: {
    scene: {
      name: 'Skatan',
      recap: 'Skatan var ingen tjuv: hon hade blivit av med sitt ägg.',
      text: `Ni är mitt ute på ängen när en skugga sveper genom gräset. Vingar! Klor! En näbb lång som ett svärd!

”Tjuvar!” skriker skatan. ”Ge tillbaka det! GE TILLBAKA DET!”

Fjädrarna står åt alla håll, och hon har gråtit. Nu kommer hon. Vad gör ni?`,
      notes: `Om någon säger ordet *ägg* landar hon genast, även mitt i striden ({{offer.end-fight}}, under ⋯). De har löst gåtan! Försöker de med andra ord trycker du på **Ropa till skatan**: lyckas det blir det ingen strid. Annars trycker du på {{running.begin.fight}}. När hon har fått nog ger hon upp eller flyger iväg, men inte långt: snart sätter hon sig och snyftar.

Visa sedan **Borttappat!** Lovar de att hämta hem ägget? Avsluta med **Sov under vingen**.

### En flygare
Hon måste klara {{skills.fly}} för att dyka. Tassar och svärd når henne bara intill den hjälte hon dök mot, och före varje anfall mot henne krävs ett slag för {{field.speed}}. Appen ber om det. När hon är för högt upp får man kasta något, eller trycka på {{offer.end-turn}}.

### Läger
Varje timmes vila läker en skada. På fliken {{screen.camp}} kan någon också laga mat och sköta om de andra.

*Om hjältarna förlorar* letar hon igenom deras fickor, hittar inget ägg och skäms förfärligt.

*Två hjältar:* hon är trött från början, så ge henne 4 i skada med {{offer.damage}}. *Fyra eller fem:* ändra ingenting.`,
    },
    magpie: {
      name: 'Fru Kraxelius',
      notes:
        'Säger allt två gånger, två gånger! Vill ha sitt ägg. Fjädern tappade hon när hon letade i byn. ”Strumpor? Strumpor? Vad skulle jag med *strumpor* till? Titta på mina fötter!”',
    },
    call: {
      name: 'Ropa till skatan',
      text: 'Hon kommer fort. Vad ropar du?',
      passed:
        'Hon bromsar så att maskrosorna blir flintskalliga. ”Har ni det inte? Har ni det inte? Vem har det då?”',
      failed: '”Ljug! Ljug!” skriker hon, och fäller ihop vingarna för att dyka.',
    },
    sleep: {
      name: 'Sov under vingen',
      text: 'Stjärnorna tänds. Skatan breder en vinge över er, och för första gången i dag är ni varma om tårna. Långt borta i gamla kvarnen är det någon som sjunger. Hellre än bra.',
    },
    lost: {
      name: 'Borttappat!',
      text: `ETT ÄGG. Blågrönt med fräknar. Lystrar inte till något namn än.

Den som hittar det får det blankaste jag äger.`,
    },
  },
  mill: {
    scene: {
      name: 'Gamla kvarnen',
      recap: 'I gamla kvarnen låg kapten Ruskig på ägget, och de fick det tillbaka.',
      text: `Inne i gamla kvarnen ligger ett berg av strumpor. Högst upp sitter kapten Ruskig, skogens skräck, och sjunger en vaggvisa.

”Ett steg till så bits jag”, viskar han. ”Ni *väcker* det.”

Under honom, i en tehuva, är det något som säger: *pip*. Vad säger ni till kaptenen?`,
      notes: `Han slåss inte, för han törs inte resa sig. Tryck på **Övertala kaptenen**. Om de var snälla mot Snoris, eller lovar att kaptenen får hälsa på, hoppar du över slaget: han säger ja. Fråga vem som bär ägget. Tryck sedan på **Vesslan!** och {{running.begin.flight}}.

### En jakt
På sin tur försöker varje hjälte {{offer.escape}}. Fråga hur: under kvarnhjulet, eller genom mjölet? Vesslan slår först, och ju bättre det går för honom, desto svårare blir det. Den som blir biten kan ramla, och då blir det strid för dem som inte har kommit undan. Ägget går aldrig sönder. Avsluta med **Hem med ägget**.

Vesslan är bara hungrig. En {{items.packed-lunch}} och en bra historia stoppar honom också: {{offer.end-chase}}, under ⋯.

*Om hjältarna förlorar* kommer skatan och kaptenen på en gång, och vesslan ger sig av med en strumpa över nosen.

*Två, fyra eller fem hjältar:* ändra ingenting.`,
    },
    captain: {
      name: 'Kapten Ruskig',
      notes:
        'Morrar, fast viskande. Vill att ägget ska ha det bra, och är rädd att aldrig få se det igen. ”Det skulle bli pannkaka. Så sa det *pip*. Till *mig*.”',
    },
    talk: {
      name: 'Övertala kaptenen',
      text: 'Kaptenen kisar med sitt enda öga. Alla får säga en sak var. Vem får sista ordet?',
      passed:
        '”Dess mamma”, säger han, och morrhåren slokar. ”Jag glömde att det hade en.” Han lägger ägget i era tassar. ”Bär det som soppa.”',
      failed:
        '”ALDRIG!” ryter han och far upp. Ägget rullar nerför strumpberget, duns, duns, duns, rakt i famnen på er.',
    },
    danger: {
      name: 'Vesslan!',
      text: 'Något långt och smalt slinker in genom fönstret. ”Här luktar *frukost*”, säger vesslan.\n\n”Spring!” ropar kaptenen. Ägget är varmt i tassarna, och ni har aldrig känt er så modiga. Spring!',
    },
    home: {
      name: 'Hem med ägget',
      text: 'Ni ligger i gräset och flåsar. Ägget är helt. Ner kommer skatan, och för en gångs skull säger hon något bara en gång: ”Tack.”\n\nEfter er kommer råttorna på en lång rad, med 41 strumpor i famnen.',
    },
    weasel: 'Vesslan Slinker',
  },
  feast: {
    scene: {
      name: 'Varma tår',
      recap: 'Ägget kläcktes på kalaset, och alla var varma om tårna igen.',
      text: `På kvällen är det kalas, och alla har strumpor på sig. Då hörs det mitt på bordet: *knak!* Ut tittar ett blött litet huvud. Det ser på skatan. Det ser på kapten Ruskig.

”Mamma!” säger det, till båda två.

Borgmästaren vänder sig till er. ”Nå? Vad ska vi göra med råttorna? Och vad ska ungen heta?”`,
      notes: `Barnen bestämmer, och byn gör som de säger. Behöver de idéer kan råttorna tvätta 41 strumpor, eller kaptenen sitta barnvakt på tisdagar. Tycker någon att borgmästaren borde säga förlåt till skatan?

Tryck på **Strumpdansen**, visa **Varma strumpans orden** och tryck på {{running.loot}}: byns tack, och det blankaste skatan äger.

### Att bli bättre
Tryck på {{evening.end}} och ge varje hjälte 1 erfarenhetspoäng. Den räcker till en nivå i valfri färdighet, med {{offer.improve}} på fliken {{screen.camp}}. Fråga varje barn vad hjälten blev bättre på i dag.`,
    },
    mayor: 'Vill att ingen ska minnas vad han sa om skator. ”Jag misstänkte råttorna från första minuten.”',
    chick: {
      name: 'Skatungen',
      notes: 'Kan två ord, ”pip” och ”mamma”. Vill sova i tehuvan. Det får den för mormor.',
    },
    dance: {
      name: 'Strumpdansen',
      text: 'Syrsorna spelar upp. Golvet är nybonat, och ni är i strumplästen. Vem törs kana?',
      passed: 'Du kanar genom hela salen, snurrar ett varv och bugar. Byn jublar!',
      failed: 'Du kanar genom hela salen, och vidare in i blåbärspajen. Byn jublar ännu högre!',
    },
    order: {
      name: 'Varma strumpans orden',
      text: `Tilldelas Hasselbos hjältar, som frågade när andra skrek, och bar hem ett ägg utan en spricka.

*Borgmästare Pösberg, som visste det hela tiden*`,
    },
  },
} satisfies typeof en;
