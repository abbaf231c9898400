import type en from './en.ts';

export default {
  about: {
    name: 'Lockropet',
    notes: `En av Rollunders egna monsterjakter, för ungefär tre vuxna spelare och en timme. Hjältarna arbetar på Enheten för avvikande vilt. Du behöver inte kunna reglerna: det du behöver står i varje scens anteckningar.

### Så ligger det till
Nödårshösten 1867 skickades pigan Liisa ut på myren efter gårdens sista ko, med besked att inte komma hem utan den. Hon hittade bara skällan. Kon gick hem själv samma natt, och ingen gick ut och sa till.

I förra veckan grävde en torvmaskin upp henne. En antikhandlare köpte henne och tog skällan ur hennes händer. Nu följer hon efter den och lockar. Hon menar inget illa, men ropet dödar ändå. Kulor stoppar henne. Det gör beskedet också.

### Så leder du
Läs scenen högt och fråga vad de gör. Ett misslyckat slag kostar något, men stoppar aldrig berättelsen. {{app.undo}} tar tillbaka vad som helst.`,
  },
  office: {
    scene: {
      name: 'Åtta minuter i fyra',
      recap: 'Korna i tre kommuner stod och stirrade mot Uleåborgs hamn.',
      text: `En fredag i november, på Enheten för avvikande vilt. Chefen har redan kappan på.

”Sedan i tisdags står varenda ko i tre kommuner vänd mot Uleåborgs hamn. I natt gick en stuvare rakt ut från kajen. Han säger att någon ropade att maten var klar.”

Hon släpper en pärm på bordet. ”Ni har åtta minuter. Vilka är ni, och vad vill ni veta?”`,
      notes: `1. Låt var och en berätta vem de är, och vad de gjorde för att bli omplacerade hit.
2. Tryck på **Läs pärmen**. Hur det än går visar du **Fraktsedel** och **Stuvarens berättelse**.
3. {{running.loot}} ger dem vad förrådet lämnar ut mot kvittens. Sedan bär det av till hamnen.

### Att slå
Slå två tärningar och lägg ihop. *Lågt är bra:* talet som appen ber om, eller lägre, lyckas. En färdighet dras av från slaget, så här hjälper minus medan plus stjälper. Två ettor lyckas alltid, två sexor aldrig. Tryck på sidorna som kom upp, eller på {{play.app-rolls_other}}.`,
    },
    boss: {
      name: 'Marjatta Routa',
      notes:
        'Enhetschef. Höjer aldrig rösten och släpper aldrig klockan med blicken. Vill ha det klart till måndag, med kvitton. ”Det är inget spöke. Vi har inget anslag för spöken.”',
    },
    file: {
      name: 'Läs pärmen',
      text: 'Fyrtio sidor, varav trettio om kor.',
      passed:
        'Du lägger en linjal på kartan. Före tisdagen stod korna vända mot myren Kuikkasuo, där en maskinförare har slutat utan att säga varför. Det de hör har flyttats.',
      failed: 'Du lär dig en hel del om mjölkkvoter.',
    },
    waybill: {
      name: 'Fraktsedel',
      text: `Från: Kuikkasuo Torv Ab\\
Till: Silfverbergs Antik, magasin 9

- Trädgårdsprydnad, läder, 158 cm
- Koskälla, järn

*Förvaras fuktigt. Får ej skiljas åt.*`,
    },
    statement: {
      name: 'Stuvarens berättelse',
      text: `”Det var en kvinnoröst, hög, långt bortifrån. Samma ord om och om igen. Det lät som *omena*, äpple.

Rädd var jag inte. Jag kände bara att jag hade varit ute länge nog.”`,
    },
  },
  harbour: {
    scene: {
      name: 'Den tysta hamnen',
      recap: 'Om natten tog de sig in i Magasin 9.',
      text: `Efter midnatt, i snöblandat regn. På asfalten står flera hundra måsar, vända mot magasin 9. Ingen av dem ger ett ljud ifrån sig.

Det lyser i vaktkuren, och en isig stege går upp till taket. Vid porten står en man i hörselkåpor och röker, med ena handen innanför rocken.

Hur tar ni er in?`,
      notes: `- *Kuren:* tryck på **Prata med vakten**. Går det inte finns stegen och porten kvar.
- *Stegen:* tryck på **Uppför stegen**, och på **Fem meter luft** om någon misslyckas. In kommer de i vilket fall.
- *Porten:* rökaren backar in, och de kan följa efter.

Fick de vaktens nyckel, eller om ingen föll, trycker du på **Övertaget**. Det gör alla slag 1 lättare i tio av berättelsens minuter, alltså hela nästa strid.

### Skada
Skada dras från HP, efter rustning. Under 0 är hjälten medvetslös och behöver vård, under −20 död. En träff som är större än hjältens SV kräver dessutom ett slag för {{field.soul}} mot chock. Appen ber om det.`,
    },
    watchman: {
      name: 'Pentti',
      notes:
        'Nattvakt med elva dagar kvar till pensionen. Vill inte ha sett något. Stängde av hörapparaten i tisdags. ”Fem man gick in. De har beställt pizza två gånger. Ingen har kommit ut och betalat.”',
    },
    talk: {
      name: 'Prata med vakten',
      text: 'Han ser på ditt tjänstekort, och sedan på sitt korsord.',
      passed:
        '”Nyckeln till sidodörren kan jag inte lämna ut”, säger han och lägger den på disken. ”Herrn tog en skälla ur lådan. Det var då det började.”',
      failed:
        '”Kontorstid är åtta till fyra.” Rullgardinen åker ner. Bakom den hörs: ”Det är skällan hon vill ha. Jag har inte sagt något.”',
    },
    ladder: {
      name: 'Uppför stegen',
      text: 'Pinnarna är glaserade av is. Besiktningsmärket är från 1994.',
      passed: 'Du når takluckan. Den står redan öppen, och det är torv på haspen.',
      failed: 'Nästan uppe får du en stegpinne med dig i handen. Du hinner titta på den.',
    },
    fall: {
      name: 'Fem meter luft',
      text: 'Måsarna flyttar sig utan att vrida på huvudet. Här nerifrån syns det att lastluckan har stått öppen hela tiden.',
    },
    edge: {
      name: 'Övertaget',
      text: 'Ni är inne, i mörkret, och ingen vet om det. Ni räknar dem i lugn och ro.',
    },
  },
  warehouse: {
    scene: {
      name: 'Magasin 9',
      recap: 'Lådan var tom, och beväpnade män vaktade en koskälla.',
      text: `Under den enda lampan ligger en lång låda. Locket har skjutits av inifrån. Våta spår av bara fötter leder fram till väggen, och uppför den.

Beväpnade män i hörselkåpor står i ring kring en herre som kramar en koskälla. Ingen har sovit sedan i tisdags. En av dem håller en handgranat som en psalmbok.

De hör er inte. Vad gör ni?`,
      notes: `De behöver skällan. Den som vill prata får skriva: tryck på **Håll upp en skylt**, och lyckas det blir det ingen strid. Annars trycker du på **Smyg närmare** och startar striden: om ingen misslyckades blir pistolmännen överrumplade. Hur det än går avslutar du med **Skällan**, bytet och **Två timmar norrut**. När tiden går släpper chocken, och vapnen laddas om.

### En eldstrid
Appen säger vems tur det är. Tryck på {{offer.attack}}; den som träffas får slå för försvar. Dra en pjäs för att flytta den, och håll er bakom lådorna: skydd ger +2 på skottet. På pistolmännens tur trycker du på {{run.play}}. Granaten tar alla inom 5 m, så säg åt spelarna att sprida ut sig. Missar den bestämmer du var den landar: {{offer.land-miss}}.

När basen eller halva styrkan ligger frågar appen om resten ger upp. Med den lönen gör de det. {{offer.first-aid}} kan väcka en hjälte som är under 0. Boken, {{running.to-story}}, tar dig tillbaka hit.

*Om hjältarna förlorar* tar ett skrik alla fönster, och pistolmännen springer. Skällan blir kvar på golvet. Hur det än går kommer Pentti med förbandslådan: höj den som har under 20 HP till 20, med {{offer.set-status}}.

*Två hjältar:* {{running.fit}} till 2 pistolmän. *Fyra:* 5 pistolmän. *Fem:* 6.`,
    },
    dealer: {
      name: 'Kaj Silfverberg',
      notes:
        'Antikhandlare i kamelhårsulster. Gömmer sig när det smäller. Vill bli av med skällan, men inte med förlust. ”Hon kommer bara närmare när den ringer. Och nu har den börjat ringa *av sig själv*.”',
    },
    sign: {
      name: 'Håll upp en skylt',
      text: 'Du har en tuschpenna och locket till en pizzakartong. Vad skriver du?',
      passed:
        'Basen läser två gånger, och hakan börjar darra. Han tar skällan från sin arbetsgivare och skjuter den över golvet. Sedan ber han, med gester, om kvitto.',
      failed: 'Basen kisar. Läsglasögonen ligger i skåpbilen. Det knakar i taket, och alla skjuter.',
    },
    creep: {
      name: 'Smyg närmare',
      text: 'De hör er inte. Men de tittar åt alla håll.',
      passed: 'Du når lådorna utan att synas.',
      failed: 'Du möter ett par rödkantade ögon. Han ser nästan lättad ut över att ni bara är människor.',
    },
    miles: {
      name: 'Två timmar norrut',
      text: 'Ni hinner ladda om, sluta skaka och gräla om vems rock det där är.',
    },
    clue: {
      name: 'Skällan',
      text: 'Den är kall som en brunn. KUIKKALA står det ristat i kanten: en gård två timmar norrut. Den klämtar till, helt lätt.\n\nPå taket stannar ett par bara fötter.',
    },
    bell: 'Koskälla av järn',
    foreman: 'Basen',
    gunman: 'Sömnlös pistolman',
  },
  road: {
    scene: {
      name: 'Riksväg 20',
      recap: 'Något följde skällan norrut, och ropade.',
      text: `Gran, slask, gran. Skällan ligger i baksätet, insvept i en rock. Den klämtar en gång per kilometer.

Det syns något blekt i backspegeln, mitt på vägen. Ni kör i hundra, och det blir inte mindre.

Sedan är helljuset fullt av kor. Vem kör?`,
      notes: `1. Tryck på **Genom hjorden** för föraren. Misslyckas det trycker du på **Diket**. Bilen går fortfarande.
2. Tryck på **Ropet**, och på **Näsblod** om någon misslyckas. Fråga vems röst det var som brukade ropa in dem.

Håll det kort, och låt dem inte slåss med henne här: den som vänder sig om ser bara vägen.

### Varje tal förklarar sig
Tryck på slagets rad i loggen så ser du uträkningen, och på en del av den så ser du regeln. Tycker du att en modifikation inte ska gälla tar {{play.leave-out}} bort den och behåller tärningarna.`,
    },
    drive: {
      name: 'Genom hjorden',
      text: 'Sextio ayrshirekor över båda filerna, och alla tittar på ert baksäte.',
      passed:
        'Vänster, höger, vägren, vänster. En våt mule drar ett streck längs sidorutorna. Sedan är vägen tom.',
      failed: 'Du missar varenda ko. Det är vackert kört, och det tar slut där vägen gör det.',
    },
    ditch: {
      name: 'Diket',
      text: 'Bromsarna tar det mesta, och en björk tar resten. Medan ni knuffar upp bilen makar korna på sig för någon.',
    },
    call: {
      name: 'Ropet',
      text: 'Det kommer alldeles utanför rutan, högt och klart och fruktansvärt trött. *Oooo-me-naaa. Kom heeem.*',
      passed: 'Du skruvar upp radion. Sjörapporten har aldrig varit så vacker.',
      failed: 'Du har dörren öppen och ena foten ute innan någon får tag i ditt bälte.',
    },
    bleed: {
      name: 'Näsblod',
      text: 'Något varmt rinner över läppen. Det smakar myrvatten.',
    },
  },
  farm: {
    scene: {
      name: 'Aunes kök',
      recap: 'Gamla Aune visste vem: en piga som skickades efter en ko år 1867.',
      text: `Det lyser i sista huset före myren. En gammal kvinna öppnar innan ni har knackat, och ser på skällan.

”Den där är vår”, säger hon. ”Av med skorna.”

Det finns kaffe. Utanför går något långsamt runt huset, stannar vid dörren och kommer inte in. Vad frågar ni?`,
      notes: `Tryck på **Få Aune att tala**. Hur det än går visar du **Blad ur familjebibeln**. Låt spelarna själva räkna ut vad Liisa behöver höra: att *Omena kom hem*, och att *hon får komma in*. Aune ger dem bytet.

### Omplåstring
Här är de trygga, för Liisa får inte komma in utan kon. Tryck på **Tre timmar på kökssoffan**: i vila läker en hjälte lika många HP i timmen som sitt värde i {{field.body}}. Kritiska sår läker långsammare, och {{offer.first-aid}} skyndar på ett av dem. Fliken {{screen.camp}} visar när var och en är frisk.

Påminn om att en {{items.trauma-kit}} fungerar i strid också.`,
    },
    aune: {
      name: 'Aune Kuikkala',
      notes:
        'Nittioett. Säger lite och fyller på utan att fråga. Vill få släktens skuld betald, men skäms för att nämna den. ”Vi har alltid haft tänt på farstukvisten. Det var lättare än att gå dit ut.”',
    },
    talk: {
      name: 'Få Aune att tala',
      text: 'Hon torkar av ett rent bord en god stund.',
      passed:
        '”Nio människor levde på den kons mjölk den vintern. De hörde flickan ropa i tre nätter. Det var kallt, och ingen gick.” Hon tar ner bibeln. ”Någon borde säga det till henne.”',
      failed:
        '”Det blir visst regn”, säger hon och går och lägger sig. Bibeln ligger kvar på bordet, uppslagen, med glasögonen på rätt ställe.',
    },
    rest: {
      name: 'Tre timmar på kökssoffan',
      text: 'Klockan tickar. Stegen går runt och runt. Framåt morgonen stannar de, och går bort mot myren, och det är värre.',
    },
    bible: {
      name: 'Blad ur familjebibeln',
      text: `*4 september 1867.* Frost. Omena bortsprungen. Sände pigan Liisa efter, och sade att utan kon behövde hon ej komma åter.

*5 september.* Omena kom själv hem i natt, utan skälla. Gud vare tack.

*9 september.* Nu är det tyst.`,
    },
  },
  bog: {
    scene: {
      name: 'Kuikkasuo',
      recap: 'Före gryningen bar de ut skällan till henne på myren.',
      text: `Spänger, dimma, timmen före gryningen. Små lågor står på vattnet.

Hon väntar vid torvgraven: en kvinna, brun som stövelläder, med ett björkris i handen. Hon ser skällan. Hon ser att där inte finns någon ko.

Hon drar efter andan, och drar, och drar. Vad gör ni?`,
      notes: `*Tre* lyckade slag sammanlagt får henne att gå hem: **Tala till henne** eller, om de berättar att Omena kom hem, det lättare **Ge henne beskedet**. Appen räknar båda. Varje hjälte hinner med ett försök innan hon skriker: tryck sedan på {{running.begin.fight}}. I striden finns slagen ovanför hjältens handlingar, och ett försök tar hjältens tur ({{offer.other-action}}). Vid det tredje lyckade finns {{offer.end-fight}} under ⋯.

### En kraft
Hennes {{powers.wail}} når alla inom 15 m och bryr sig inte om rustning. Ett slag för {{field.soul}} står emot. Det kostar henne EP, så det tar slut. {{run.play}} använder det åt dig. Hjältarnas {{items.flash-grenade}} är också en kraft.

### Slutet
*Om hon går hem* läser du: ”Hon går till gården, torkar av fötterna och stiger in. På morgonen ligger det lite torv på kökssoffan, och kaffekoppen är urdrucken.”

*Om hon fälls* läser du: ”Myren tar tillbaka henne, med skällan. Stilla kvällar kommer en av korna att lyfta på huvudet.”

Visa **Rapporten**. Tryck sedan på {{evening.end}} och dela ut 2 poäng var.

*Om hjältarna förlorar* kommer Aune ut på spången i tofflor och säger det själv. De två går in i dimman tillsammans. De hjältar som lever vaknar på sjukhus, med en rapport att skriva.

*Två hjältar:* ta bort irrblossen med {{running.fit}}. *Fyra eller fem:* 3 irrbloss.`,
    },
    speak: {
      name: 'Tala till henne',
      text: 'Ansiktet vänder sig mot dig, med ett knarrande. Vad säger du?',
      passed: 'Riset sjunker en aning. Hon lyssnar.',
      failed: 'Hon har hört folk prata förr. Ingen av dem var en ko.',
    },
    news: {
      name: 'Ge henne beskedet',
      text: 'Vid kons namn lutar sig varje låga på myren mot dig. Fortsätt.',
      passed: '”Hemma?” säger hon. Det är en mycket liten röst, när den inte ropar.',
      failed: 'Hon vill tro dig. Men hon har blivit tillsagd, och hon är en plikttrogen piga.',
    },
    report: {
      name: 'Rapporten',
      text: `Kl. 6.12 upphörde ropen. Objektet befinner sig där det hör hemma. Korna äter.

*Övertid beviljas ej. Kvitton senast måndag. Bra gjort. M. Routa*`,
    },
    caller: 'Roperskan',
    flame: 'Irrbloss',
  },
} satisfies typeof en;
