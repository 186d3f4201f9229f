/** What tells a language that has no trained model from the others. */
export interface Markers {
  readonly name: string;
  /** Common words, none of which is common in a shipped language. */
  readonly words: string;
  /** Letters that no shipped language has. */
  readonly letters?: RegExp;
}

/** By ISO 639-1 code. */
export const MARKERS: Readonly<Record<string, Markers>> = {
  nl: {
    name: 'Dutch',
    words: `het een niet ik voor zijn maar ook zeer erg goed goede dat wij ze geen naar bij aan nog wel veel leuk
      mooi mooie slecht kamer heeft werkt deze op heel snel snelle levering tevreden lekker zeker uit dit mijn hebben
      kwaliteit prijs vriendelijk`,
  },
  sv: {
    name: 'Swedish',
    words: 'och är att det inte jag mycket för på som ett har av också dålig väldigt snabb leverans nöjd fungerar',
    letters: /å/,
  },
  da: {
    name: 'Danish or Norwegian',
    words: 'og det ikke jeg meget veldig på som til har af av også dårlig hurtig godt virker',
    letters: /[åø]/,
  },
  fi: { name: 'Finnish', words: 'hyvä erittäin mutta että oli ovat tuote nopea toimitus huono myös kiitos toimii' },
  pl: {
    name: 'Polish',
    words: 'się jest bardzo że ale jak czy polecam dobry dobra oraz dla bez szybka wszystko produktu',
    letters: /[ąćęłńśźż]/,
  },
  cs: {
    name: 'Czech or Slovak',
    words: 'jsem velmi není jako dobrý byl bylo jsou nebo výborný doporučuji',
    letters: /[čďěľňřťůý]/,
  },
  hu: { name: 'Hungarian', words: 'nagyon hogy egy jó az nincs csak gyors termék minden', letters: /[őű]/ },
  ro: { name: 'Romanian', words: 'şi foarte nu cu pentru fost sunt bun produs recomand', letters: /[ășțţ]/ },
  tr: {
    name: 'Turkish',
    words: 'bir çok cok için bu güzel iyi daha kötü gibi uygulama ürün harika',
    letters: /[ğış]/,
  },
  id: {
    name: 'Indonesian',
    words: 'yang tidak sangat ini saya untuk dengan bagus bisa sudah aplikasi tapi juga sekali barang mantap',
  },
  vi: { name: 'Vietnamese', words: 'không và rất tôi là có', letters: /[đơư\u1ea0-\u1ef9]/ },
};

/** The language that turns up among the reviews of every other, so that less evidence is needed for it. */
export const LINGUA_FRANCA = 'en';
