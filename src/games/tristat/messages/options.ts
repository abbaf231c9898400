import type { Wordings } from '../../../engine/text.ts';

export default {
  'option.burstCriticals': ['A critical burst', 'En kritisk salva', 'Kriittinen sarja'],
  'option.burstCriticals.first-hit': ['First hit only', 'Bara första träffen', 'Vain ensimmäinen osuma'],
  'option.burstCriticals.first-hit.explained': [
    'One hit is critical. An ordinary defence can still remove the others.',
    'En träff är kritisk. Ett vanligt försvar kan ändå ta bort de andra.',
    'Yksi osuma on kriittinen. Tavallinen puolustus voi silti poistaa muut.',
  ],
  'option.burstCriticals.all-hits': ['All hits', 'Alla träffar', 'Kaikki osumat'],
  'option.burstCriticals.all-hits.explained': [
    'Every hit gets the same multiplier, and only a critical defence removes any.',
    'Alla träffar får samma multiplikator, och bara ett kritiskt försvar tar bort någon.',
    'Jokainen osuma saa saman kertoimen, ja vain kriittinen puolustus poistaa niitä.',
  ],
  'option.aimedShot': ['Defending an aimed shot', 'Försvar mot riktat anfall', 'Puolustus tähdättyä vastaan'],
  'option.aimedShot.defended-normally': ['Any defence', 'Vilket försvar som helst', 'Mikä tahansa puolustus'],
  'option.aimedShot.defended-normally.explained': [
    'The damage is critical, but a successful defence stops it as usual.',
    'Skadan är kritisk, men ett lyckat försvar stoppar den som vanligt.',
    'Vahinko on kriittinen, mutta onnistunut puolustus torjuu sen tavalliseen tapaan.',
  ],
  'option.aimedShot.critical-defence-only': [
    'Only a critical defence',
    'Bara kritiskt försvar',
    'Vain kriittinen puolustus',
  ],
  'option.aimedShot.critical-defence-only.explained': [
    'It counts as a critical attack, which only double ones can stop.',
    'Det räknas som ett kritiskt anfall, som bara två ettor kan stoppa.',
    'Se lasketaan kriittiseksi hyökkäykseksi, jonka vain kaksi ykköstä torjuu.',
  ],
  'option.armourOrder': [
    'Armour and critical hits',
    'Rustning och kritiska träffar',
    'Armor ja kriittiset osumat',
  ],
  'option.armourOrder.after-multiplier': [
    'After the multiplier',
    'Efter multiplikatorn',
    'Kertoimen jälkeen',
  ],
  'option.armourOrder.after-multiplier.explained': [
    'Damage is multiplied first, and armour comes off once.',
    'Skadan multipliceras först, och rustningen dras av en gång.',
    'Ensin tulee kerroin, ja sitten armor vähennetään kerran.',
  ],
  'option.armourOrder.before-multiplier': ['Before the multiplier', 'Före multiplikatorn', 'Ennen kerrointa'],
  'option.armourOrder.before-multiplier.explained': [
    'Only what gets through the armour is multiplied.',
    'Bara det som går igenom rustningen multipliceras.',
    'Vain armorin läpi mennyt vahinko saa kertoimen.',
  ],
  'option.impactArmour': [
    'Armour in falls and collisions',
    'Rustning vid fall och krockar',
    'Armor putoamisissa ja törmäyksissä',
  ],
  'option.impactArmour.counts': ['Counts', 'Räknas', 'Suojaa'],
  'option.impactArmour.counts.explained': [
    'Armour comes off this damage like any other.',
    'Rustningen dras av från den här skadan som från all annan.',
    'Armor vähennetään tästä vahingosta kuten muustakin.',
  ],
  'option.impactArmour.ignored': ['Ignored', 'Räknas inte', 'Ei suojaa'],
  'option.impactArmour.ignored.explained': [
    'A vest is no help against the ground or a wall.',
    'En väst hjälper inte mot marken eller en vägg.',
    'Liivistä ei ole apua maata tai seinää vastaan.',
  ],
  'option.shockOnPass': [
    'A passed roll against severe shock',
    'Lyckat slag mot svår chock',
    'Onnistunut heitto pahassa shokissa',
  ],
  'option.shockOnPass.dice-total': [
    'Rounds as the dice show',
    'Rundor som tärningarna visar',
    'Kierroksia noppien verran',
  ],
  'option.shockOnPass.dice-total.explained': [
    'The +1 lasts as many rounds as the two dice add up to.',
    '+1 varar lika många rundor som de två tärningarnas summa.',
    '+1 haitta kestää niin monta kierrosta kuin noppien summa on.',
  ],
  'option.shockOnPass.margin': [
    'Rounds by the margin',
    'Rundor efter marginalen',
    'Kierroksia erotuksen verran',
  ],
  'option.shockOnPass.margin.explained': [
    'The +1 lasts as many rounds as the roll was made by, and at least one.',
    '+1 varar lika många rundor som slaget lyckades med, och minst en.',
    '+1 haitta kestää niin monta kierrosta kuin heitto alitti arvon, vähintään yhden.',
  ],
  'tactic.sensible.about': [
    'Picks an enemy whom few friends are at, and sticks to them. Defends when it pays, fires bursts, aims round armour, draws a spare or reloads, and takes care not to hit friends.',
    'Väljer en fiende som få vänner redan slåss mot, och håller sig till den. Försvarar sig när det lönar sig, skjuter salvor, siktar förbi rustning, drar ett reservvapen eller laddar om, och aktar sig för att träffa vänner.',
    'Valitsee vastustajan, jonka kimpussa on vähiten kavereita, ja pysyy hänessä. Puolustautuu kun kannattaa, ampuu sarjaa, tähtää armorin ohi, vetää vara-aseen tai lataa ja varoo osumasta kavereihin.',
  ],
  'tactic.cautious.about': [
    'Like the sensible one until half its HP are gone. Then it flees on its turn, or gives up if it is in melee. It goes down less often, but its side loses more fights.',
    'Som den förnuftiga tills hälften av HP är borta. Då flyr hen på sin tur, eller ger upp om hen är i närstrid. Slås ut mer sällan, men sidan förlorar fler strider.',
    'Kuten järkevä, kunnes puolet HP:stä on mennyt. Silloin pakenee vuorollaan, tai antautuu, jos on meleessä. Kaatuu harvemmin, mutta oma puoli häviää useammin.',
  ],
  'tactic.reckless.about': [
    'Always makes a plain attack with the weapon in hand, reloads when it is empty, and never defends.',
    'Gör alltid ett vanligt anfall med vapnet i handen, laddar om när det är tomt och försvarar sig aldrig.',
    'Hyökkää aina tavallisesti kädessä olevalla aseella, lataa sen tyhjennyttyä eikä puolustaudu koskaan.',
  ],
  'simulation.leaves-out': [
    'Only the cautious, and foes who lose heart, flee or give up. Nobody starts wrestling, fights with two weapons or gives first aid, only listed ammunition runs out, and a grenade that misses hurts nobody. With no board, everyone is in range and in sight, nobody takes cover, a grenade catches only its target, and a power’s area catches up to three.',
    'Bara de försiktiga, och motståndare som tappar modet, flyr eller ger upp. Ingen börjar brottas, slåss med två vapen eller ger första hjälpen, bara uppskriven ammunition tar slut och en granat som missar skadar ingen. Utan spelplan är alla inom räckhåll och synhåll, ingen tar skydd, en granat träffar bara sitt mål och en krafts område träffar högst tre.',
    'Vain varovaiset ja rohkeutensa menettäneet vastustajat pakenevat tai antautuvat. Kukaan ei aloita painia, käytä kahta asetta tai anna ensiapua, vain kirjatut varapanokset loppuvat, eikä ohi mennyt kranaatti satuta ketään. Ilman pelilautaa kaikki ovat kantaman päässä ja näkyvissä, kukaan ei suojaudu, kranaatti osuu vain kohteeseensa, ja voiman alue osuu enintään kolmeen.',
  ],
} satisfies Wordings;
