import { group, rule, type RuleGroup, ruling } from '../reference.ts';

// The same entries in every game's reference, around the game's own ruling on how an encounter opens.

type Group = (
  openings: string,
) => RuleGroup<`adventure/${'scenes' | 'showing' | 'encounters' | 'cues' | 'endings'}`>;

const en: Group = (openings) =>
  group(
    'Adventures',
    rule('adventure/scenes', 'Scenes', [
      ruling(
        'Scenes are taken in any order. Starting one shows players its name and picture, and leaves the last one.',
      ),
      ruling(
        'Leaving a scene ends any fight or chase, and clears away the foes, the people and the board that the scene brought. Heroes stay, and so does anyone whom the GM brought in otherwise. What the fallen still carry is lost.',
      ),
      ruling(
        'A scene’s loot is handed out once, however often the heroes return. One hero takes the things, and the money is shared.',
      ),
    ]),
    rule('adventure/showing', 'People and handouts', [
      ruling(
        'Players see nothing of an adventure until the GM shows it, and one thing at a time is in the spotlight. They keep their handouts.',
      ),
      ruling(
        'A person has a name and a face, but no sheet. They are on no side, and take no part in fights or checks.',
      ),
    ]),
    rule('adventure/encounters', 'Encounters', [
      ruling(
        'An encounter lays out its board, brings in its foes and puts the heroes at their start. It opens with a fight, an ambush on the heroes, a surprise for the foes, the heroes’ flight or their pursuit.',
      ),
      ruling(openings),
      ruling(
        'The opening can hinge on a prepared check. Those who passed it aren’t ambushed, and a single failure spoils a surprise.',
      ),
    ]),
    rule('adventure/cues', 'Prepared checks and hazards', [
      ruling(
        'Each follows the game’s own rule. It is for all the heroes, for one whom the GM picks, or for those who failed the check before it. If that one hasn’t been played, the scene’s latest counts.',
      ),
      ruling(
        'The dead and the hidden are left out unless the GM picks them. One who is unconscious makes no check, and so fails none, but a hazard for everyone strikes them too.',
      ),
    ]),
    rule('adventure/endings', 'Ending an evening', [
      ruling(
        'An evening ends with experience for each living hero. The app suggests what the game gives for an evening, less what has been given already.',
      ),
      ruling(
        'The evening’s story is drafted from what players know. They get it only when the GM begins the next evening.',
      ),
    ]),
  );

const sv: Group = (openings) =>
  group(
    'Äventyr',
    rule('adventure/scenes', 'Scener', [
      ruling(
        'Scenerna kan tas i vilken ordning som helst. När en startas får spelarna se dess namn och bild, och den förra lämnas.',
      ),
      ruling(
        'När en scen lämnas tar strid och jakt slut, och de motståndare, de personer och den spelplan som scenen förde med sig plockas bort. Hjältarna stannar, liksom alla som spelledaren har tagit in på annat sätt. Det som de fallna ännu bär på går förlorat.',
      ),
      ruling(
        'Scenens byte delas ut en enda gång, hur ofta hjältarna än kommer tillbaka. En hjälte tar sakerna, och pengarna delas.',
      ),
    ]),
    rule('adventure/showing', 'Personer och blad', [
      ruling(
        'Spelarna ser ingenting av ett äventyr förrän spelledaren visar det, och en sak i taget står i rampljuset. Bladen får de behålla.',
      ),
      ruling(
        'En person har ett namn och ett ansikte, men inget formulär. Personer hör inte till någon sida, och är inte med i strider eller slag.',
      ),
    ]),
    rule('adventure/encounters', 'Möten', [
      ruling(
        'Ett möte lägger fram sin spelplan, tar in sina motståndare och ställer hjältarna vid deras start. Det börjar med strid, med ett bakhåll mot hjältarna, med att motståndarna överraskas, eller med att hjältarna flyr eller förföljer.',
      ),
      ruling(openings),
      ruling(
        'Början kan hänga på ett förberett slag. De som klarade det går inte i bakhållet, och ett enda misslyckande förstör en överraskning.',
      ),
    ]),
    rule('adventure/cues', 'Förberedda slag och faror', [
      ruling(
        'Vart och ett följer spelets egen regel. Det gäller alla hjältar, en som spelledaren väljer, eller dem som misslyckades med slaget före. Har det inte spelats gäller scenens senaste slag.',
      ),
      ruling(
        'Döda och dolda är inte med, om inte spelledaren väljer dem. Den som är medvetslös slår inte och kan därför inte misslyckas, men drabbas av en fara som gäller alla.',
      ),
    ]),
    rule('adventure/endings', 'Att avsluta en kväll', [
      ruling(
        'En spelkväll slutar med erfarenhet till varje levande hjälte. Appen föreslår det som spelet ger för en kväll, minus det som redan har delats ut.',
      ),
      ruling(
        'Kvällens berättelse skrivs ihop av det som spelarna vet. De får den först när spelledaren börjar nästa kväll.',
      ),
    ]),
  );

const fi: Group = (openings) =>
  group(
    'Seikkailut',
    rule('adventure/scenes', 'Kohtaukset', [
      ruling(
        'Kohtaukset voi pelata missä järjestyksessä tahansa. Kun kohtaus alkaa, pelaajat näkevät sen nimen ja kuvan, ja edellisestä lähdetään.',
      ),
      ruling(
        'Kohtauksesta lähteminen päättää taistelun ja vie pois kohtauksen tuomat vastustajat, henkilöt ja pelilaudan. Sankarit jäävät, samoin kaikki, jotka pelinjohtaja on tuonut muuten. Se, mitä kaatuneilla vielä on, menetetään.',
      ),
      ruling(
        'Kohtauksen saalis jaetaan vain kerran, vaikka sankarit palaisivat. Yksi sankari ottaa tavarat, ja rahat jaetaan.',
      ),
    ]),
    rule('adventure/showing', 'Henkilöt ja monisteet', [
      ruling(
        'Pelaajat eivät näe seikkailusta mitään ennen kuin pelinjohtaja näyttää sen, ja valokeilassa on yksi asia kerrallaan. Monisteet jäävät heille.',
      ),
      ruling(
        'Henkilöllä on nimi ja kasvot mutta ei lomaketta. Hän ei ole kenenkään puolella eikä osallistu taisteluihin tai heittoihin.',
      ),
    ]),
    rule('adventure/encounters', 'Kohtaamiset', [
      ruling(
        'Kohtaaminen levittää pelilautansa, tuo vastustajansa ja asettaa sankarit aloituspaikalleen. Se alkaa taistelulla, väijytyksellä, vastustajien yllättämisellä, sankareiden paolla tai takaa-ajolla.',
      ),
      ruling(openings),
      ruling(
        'Alku voi riippua valmistellusta heitosta. Siinä onnistuneet eivät joudu väijytykseen, ja yksikin epäonnistuminen pilaa yllätyksen.',
      ),
    ]),
    rule('adventure/cues', 'Valmistellut heitot ja vaarat', [
      ruling(
        'Kukin noudattaa pelin omaa sääntöä. Se koskee kaikkia sankareita, yhtä pelinjohtajan valitsemaa tai niitä, jotka epäonnistuivat sitä edeltävässä heitossa. Jos sitä ei ole pelattu, ratkaisee kohtauksen viimeisin heitto.',
      ),
      ruling(
        'Kuolleet ja piilossa olevat jäävät pois, ellei pelinjohtaja valitse heitä. Tajuton ei heitä eikä siis epäonnistu, mutta kaikkia koskeva vaara osuu häneenkin.',
      ),
    ]),
    rule('adventure/endings', 'Illan päättäminen', [
      ruling(
        'Peli-illan lopuksi jokainen elossa oleva sankari saa kokemusta. Sovellus ehdottaa sitä, mitä peli antaa illasta, ja vähentää jo annetun.',
      ),
      ruling(
        'Illan tarina luonnostellaan siitä, mitä pelaajat tietävät. He saavat sen vasta, kun pelinjohtaja aloittaa seuraavan illan.',
      ),
    ]),
  );

export const ADVENTURES = { en, sv, fi };
