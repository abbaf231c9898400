import type { Wordings } from '../../../engine/text.ts';

export default {
  'option.armourPenalty': ['What armour hinders', 'Vad rustningen hindrar', 'Mitä haarniska haittaa'],
  'option.armourPenalty.physical': ['Physical skills', 'Fysiska färdigheter', 'Fyysisiä taitoja'],
  'option.armourPenalty.physical.explained': [
    'The penalty is on speed, and on skills that build on strength or speed.',
    'Avdraget gäller Snabbhet och de färdigheter som bygger på Styrka eller Snabbhet.',
    'Haitta koskee nopeutta sekä taitoja, jotka perustuvat voimaan tai nopeuteen.',
  ],
  'option.armourPenalty.all': ['All skills', 'Alla färdigheter', 'Kaikkia taitoja'],
  'option.armourPenalty.all.explained': [
    'The penalty is on speed and on every skill, even cooking.',
    'Avdraget gäller Snabbhet och alla färdigheter, även Matlagning.',
    'Haitta koskee nopeutta ja kaikkia taitoja, myös ruoanlaittoa.',
  ],
  'option.defenceNeeds': [
    'Who may parry or dodge',
    'Vem som får parera eller undvika',
    'Kuka saa torjua tai väistää',
  ],
  'option.defenceNeeds.unspent-action': [
    'Anyone with an action left',
    'Alla som har sin handling kvar',
    'Jokainen, jolla on toiminto jäljellä',
  ],
  'option.defenceNeeds.unspent-action.explained': [
    'A defence uses up this round’s action, even before the defender’s turn has come.',
    'Försvaret förbrukar rundans handling, även innan det har blivit försvararens tur.',
    'Puolustus kuluttaa kierroksen toiminnon, vaikka puolustajan vuoro ei olisi vielä tullut.',
  ],
  'option.defenceNeeds.delayed-action': ['Only those who wait', 'Bara de som väntar', 'Vain odottajat'],
  'option.defenceNeeds.delayed-action.explained': [
    'The defender must have chosen to wait on their turn. Free parries work all the same.',
    'Försvararen måste ha skjutit upp sin handling. Gratis parader fungerar ändå.',
    'Puolustajan on pitänyt jäädä vuorollaan odottamaan. Ilmaiset torjunnat toimivat silti.',
  ],
  'option.failedDefence': ['A failed defence', 'Ett misslyckat försvar', 'Epäonnistunut puolustus'],
  'option.failedDefence.helps-attacker': ['Helps the attacker', 'Hjälper anfallaren', 'Auttaa hyökkääjää'],
  'option.failedDefence.helps-attacker.explained': [
    'What it failed by is added to the attacker’s chance, so a weak parry is worse than none.',
    'Det som försvaret missar med läggs till anfallarens CL, så en svag parad är sämre än ingen alls.',
    'Epäonnistumisen määrä lisätään hyökkääjän lukuun, joten heikko torjunta on huonompi kuin ei mitään.',
  ],
  'option.failedDefence.no-effect': ['Changes nothing', 'Ändrar ingenting', 'Ei vaikuta mihinkään'],
  'option.failedDefence.no-effect.explained': [
    'The attack is rolled as if there had been no defence.',
    'Anfallet slås som om det inte fanns något försvar.',
    'Hyökkäys heitetään kuin puolustusta ei olisi ollut.',
  ],
  'option.firstAid': [
    'How often first aid helps',
    'Hur ofta första hjälpen hjälper',
    'Kuinka usein ensiapu auttaa',
  ],
  'option.firstAid.once': ['Once until hurt again', 'En gång per skada', 'Kerran ennen uutta vauriota'],
  'option.firstAid.once.explained': [
    'A patient who has been helped gets no more first aid until they are hurt again.',
    'Den som har fått hjälp kan inte få mer första hjälpen förrän hen skadas på nytt.',
    'Autettu potilas saa ensiapua uudelleen vasta, kun hän loukkaantuu taas.',
  ],
  'option.firstAid.unlimited': ['Any number of times', 'Hur många gånger som helst', 'Rajattomasti'],
  'option.firstAid.unlimited.explained': [
    'Every successful check heals another 1d6.',
    'Varje lyckad kontroll läker 1T6 till.',
    'Jokainen onnistunut heitto parantaa 1n6 lisää.',
  ],
  'option.fallInjuries': [
    'Serious injuries from a fall',
    'Allvarliga skador vid fall',
    'Putoamisen vakavat vammat',
  ],
  'option.fallInjuries.per-metre': [
    'One risk for each metre',
    'En risk per meter',
    'Yksi riski metriä kohti',
  ],
  'option.fallInjuries.per-metre.explained': [
    'Each full 10 dm is a risk of serious injury, as the rules’ text has it.',
    'Varje helt tiotal decimeter ger en risk för allvarlig skada, som i regeltexten.',
    'Jokainen täysi 10 dm tuo vakavan vamman riskin, kuten sääntötekstissä.',
  ],
  'option.fallInjuries.table': ['One risk above 12 dm', 'En risk över 12 dm', 'Yksi riski yli 12 dm:stä'],
  'option.fallInjuries.table.explained': [
    'A fall of more than 12 dm is a single risk, as the rules’ table has it.',
    'Ett fall på mer än 12 dm ger en enda risk, som i fallskadetabellen.',
    'Yli 12 dm:n pudotus tuo yhden riskin, kuten sääntöjen taulukossa.',
  ],
  'option.escapeEnds': ['What an escape ends', 'Vad Undfly avslutar', 'Minkä karistaminen päättää'],
  'option.escapeEnds.one-pursuit': ['One pursuit', 'En förföljares jakt', 'Yhden takaa-ajajan jahdin'],
  'option.escapeEnds.one-pursuit.explained': [
    'Only that pursuer is shaken off. The chase is over when nobody is after anybody.',
    'Bara den förföljaren skakas av. Jakten är slut när ingen längre jagar någon.',
    'Vain se takaa-ajaja karistetaan. Takaa-ajo päättyy, kun kukaan ei enää jahtaa ketään.',
  ],
  'option.escapeEnds.chase': ['The whole chase', 'Hela jakten', 'Koko takaa-ajon'],
  'option.escapeEnds.chase.explained': [
    'The first successful escape ends the chase for everyone.',
    'Första lyckade Undfly avslutar jakten för alla.',
    'Ensimmäinen onnistunut karistus päättää takaa-ajon kaikilta.',
  ],
  'tactic.reckless.about': [
    'Always attacks with the weapon in hand, and never defends.',
    'Anfaller alltid med vapnet i tassen och försvarar sig aldrig.',
    'Hyökkää aina kädessään olevalla aseella eikä koskaan puolustaudu.',
  ],
  'tactic.sensible.about': [
    'Picks an enemy whom few friends are at, and sticks to them. Reloads, and changes weapon when it must. Takes a free parry when it pays, but gives up an attack to defend only when badly hurt.',
    'Väljer en fiende som få vänner redan slåss mot, och håller sig till den. Laddar om och byter vapen vid behov. Tar en gratis parad när den lönar sig, men offrar ett anfall för att försvara sig bara när hen är svårt skadad.',
    'Valitsee vastustajan, jonka kimpussa on vähiten tovereita, ja pysyy hänessä. Lataa ja vaihtaa tarvittaessa asetta. Torjuu ilmaiseksi, kun se kannattaa, mutta luopuu hyökkäyksestä puolustautuakseen vain pahasti haavoittuneena.',
  ],
  'tactic.cautious.about': [
    'Like the sensible one until halfway to fainting. Then it defends more readily, and on its turn flees, or gives up if it is in melee. Out of melee it gives first aid to a fallen friend. It goes down less often, but its side loses more fights.',
    'Som den förnuftiga tills hen är halvvägs till att svimma. Då försvarar hen sig hellre, och flyr på sin tur eller ger upp om hen är i närstrid. Utanför närstrid ger hen en fallen vän första hjälpen. Slås ut mer sällan, men sidan förlorar fler strider.',
    'Kuten järkevä, kunnes haavoja on puolet pyörtymisrajasta. Silloin puolustautuu herkemmin ja vuorollaan pakenee, tai antautuu, jos on lähitaistelussa. Lähitaistelun ulkopuolella antaa kaatuneelle toverille ensiapua. Kaatuu harvemmin, mutta oma puoli häviää useammin.',
  ],
  'simulation.leaves-out': [
    'Surprise is left out, and with no board so are distance and cover, and a power’s area catches up to three. Nobody waits, tackles or hides, and special results give only what the rules spell out. Only the cautious, and foes who lose heart, flee or give up.',
    'Överraskning räknas inte, och utan spelplan inte heller avstånd och skydd, och då träffar en krafts område högst tre. Ingen väntar, tacklar eller gömmer sig, och särskilda resultat ger bara det som reglerna anger. Bara de försiktiga, och motståndare som tappar modet, flyr eller ger upp.',
    'Yllätys jää pois, ja ilman pelilautaa myös etäisyys ja suoja, ja silloin voiman alue osuu enintään kolmeen. Kukaan ei odota, taklaa eikä piiloudu, ja erityiset tulokset antavat vain sen, minkä säännöt määräävät. Vain varovaiset ja rohkeutensa menettäneet vastustajat pakenevat tai antautuvat.',
  ],
} satisfies Wordings;
