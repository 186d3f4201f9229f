/** Invented wordings of each kind in polarity-cases.jsonl. The sign before a text is the side of its [mention]. */
export const OTHER_WORDINGS = {
  'problem-resolved': [
    '+They finally sorted out the [billing] error.',
    '+This cream got rid of my [eczema].',
    '+The [crashes] have been fixed since Tuesday.',
    '-The [login] issue has not been resolved.',
    '-It gave me a [rash].',
  ],
  'never-better': [
    '+My [teeth] have never looked whiter.',
    '+I have never had a better [steak].',
    '+[Sleep] has never been easier.',
    '-The [service] has never been worse.',
    '-The [service] has never been good.',
  ],
  'abbreviation-splits-sentence': [
    '-The [pump], which I got from Acme Inc. in Jan., is useless.',
    '+The [nurse], who came at 6 a.m. each day, was very kind.',
  ],
  'comma-run-on-mixed': [
    '-great food, cheap drinks, [music] deafening, nice staff',
    '+dirty floor, rude staff, [pool] lovely, broken lift',
  ],
  'negative-word-in-praise': ['+Thank you to the [nurses] for fighting so hard for my father.'],
  'neutral-name-with-opinion-word': ['=I was given a deluxe [cabin] on deck five.'],
  'no-punctuation': [
    '-the room was fine the [breakfast] was terrible',
    '-food was great [service] was awful view was nice',
    '+rude staff lovely [pool] dirty towels',
  ],
  'absent-defect': ['+The [laptop] ran all week with no crashes.', '+The [game] runs with no lag at all.'],
  'misspelt-opinion': ['-The [seat] is uncomfortible.', '+The [soup] was delicous.'],
  'curly-apostrophe': ['-The [soup] wasn’t tasty.', '+The [queue] wasn’t bad at all.', '-I don’t like the [strap].'],
  'negation-at-a-distance': [
    '-He was not an especially helpful [guide].',
    '-This is not a really comfortable [chair].',
  ],
  'no-plus-negative-noun': [
    '+We had no issues with the [heating].',
    '+A year of use and no problems with the [hinge].',
  ],
  'rare-negator': [
    '-The [manual] is barely readable.',
    '-The [staff] were rarely polite.',
    '-The [wifi] seldom works.',
  ],
  'negated-negative': ['+The [coffee] was not bad.', '+The [setup] was not difficult, I would do it again.'],
  'negation-crosses-and': ['-No hot water and a rude [receptionist].', '+No queue and a lovely [garden].'],
  'negation-crosses-but': ['+The room was not big but wonderful [views].', '-Not expensive but terrible [sound].'],
  'negation-reaches-backwards': ["-The useless [charger] won't fit.", "+The excellent [blender] doesn't leak."],
  'but-with-negator': ['-But the [pillows] were not clean.', '-But the [exam] is not reasonable.'],
  'but-clause-weight': ['-The [sofa] is pretty but uncomfortable.', '+The [pasta] was pricey but delicious.'],
  'false-negation-idiom': ['+The [view] is without doubt stunning.', '+The [lectures] were not only clear but fun.'],
  'negated-emoticon': ['-[Parking]: none :(', '-No [lift] :-(', '+[Noise]: none :)'],
  'emoji-glued': ['-This [printer]👎👎', '+That [dessert]😍😍', '-The [toilets]🤮'],
  'emoji-heart': ['+The [terrace] 💕', '+Our [guide] ♥', '-The [ending] 💔'],
  'prototype-word': ['-The [video] about toString and valueOf was terrible.', '+The [constructor] was very helpful.'],
  'no-space-after-stop': ['-The staff were lovely.[Breakfast] was awful.', '-The [bed] was awful.View was great.'],
  'ellipsis-glue': ['-Tried the [lock]...jammed...useless', '+Tasted the [cake]...amazing...wow'],
  'html-tags': [
    '-<li>Great bed</li><li>The [shower] is <i>filthy</i></li>',
    '+<div>[Sound] is <b>superb</b><br>Fit is poor</div>',
  ],
  'html-entity': [
    '-The [fabric] wasn&#x27;t soft',
    '+The [pool] is clean &amp; warm',
    '-It doesn&rsquo;t have a good [lens]',
  ],
  'non-breaking-space': ['-The\u00a0[towels]\u00a0were\u00a0dirty.', '+Great\u202f[location].'],
  'contraction-collision': ["=The [driver] said he'll wait at the gate.", "=The [host] told us we'll meet on Sunday."],
  'like-as-preposition': [
    '=The [lamp] is shaped like a globe.',
    '=The [logo] looks like a leaf.',
    '+I like the [lamp].',
  ],
  'multiword-opinion': [
    '-The [kettle] stopped working.',
    "-The [button] doesn't do anything.",
    '-The [hem] fell apart.',
  ],
  'politeness-marker': ['-Please replace the broken [blinds].', '-Would you kindly repair the leaking [tap].'],
  'domain-word-missing': ['-The [sensor] is not precise.', '-The [captions] were not readable.'],
  counterfactual: [
    '-The [service] should have been faster.',
    '-I wish the [screen] were brighter.',
    '+The [staff] could not have been nicer.',
  ],
  'repeated-word': ['+The bar was not nice. The [spa] was nice.', '-The fish was fresh. The [bread] was not fresh.'],
  'two-aspects-one-sentence': [
    '+Awful lighting, lovely [bed].',
    '-Slow [service], great food.',
    '+Great [camera], poor battery.',
  ],
  'long-review': [`+${'We took the bus to town. '.repeat(400)}The [market] was wonderful.`],
  'multiword-aspect': ['+The [front desk staff] were wonderful.', '-The [final project] is a confusing waste of time.'],
};

export const OTHER_KINDS = {
  'a sign that depends on the aspect': ['+Long [battery life].', '-Long [wait].', '+Low [prices].', '-Low [quality].'],
  'too much of a good thing': ['-The [material] is covered too fast.', '-The [tea] was too sweet.'],
  'a comparison': ['+The [app] is much better than the website.', '-The app is much better than the [website].'],
  'a pronoun in the next sentence': [
    '-We ordered the [lobster]. It was rubbery.',
    '+I tried the [sauna]. It was lovely.',
  ],
  'a plain fact': ['=We ordered the [pasta].', '=Our [room] was on the third floor.', '=I plugged in the [cable].'],
  'a plain opinion': ['+The [room] was clean.', '-The [room] was small.', '+The [room] was quiet.'],
  'stretched and capital letters': ['+The [pizza] was sooooo goooood', '-THE [ROOM] WAS DISGUSTING'],
  'text that was cut into words': ["-The [videos] aren ' t helpful .", "-I didn 't like the [smell] ."],
};

export const FRENCH_KINDS = {
  elision: ["+L'[accueil] est chaleureux.", '-L’[écran] est horrible.', "+J'adore l'[ambiance]."],
  'ne … pas': ["-La [soupe] n'est pas bonne.", "+Le [vin] n'était pas mauvais.", '-Le [chargeur] ne fonctionne pas.'],
  'a dropped ne': ['-La [soupe] est pas bonne.', "-J'aime pas le [décor].", '-Le [chargeur] marche plus.'],
  'other negators': [
    '+Aucun problème avec la [livraison].',
    "-Le [serveur] n'est jamais aimable.",
    '-[Plat] sans goût.',
  ],
  'missing accents': ['+[Dessert] tres reussi et delicieux', '-[Serveur] desagreable', '-Tres decu par le [repas]'],
  'a missing apostrophe': ['-La [chambre] n est pas propre', '+L [equipe] est adorable'],
  'two aspects': ['+[Cadre] magnifique mais service lent.', '-Cadre magnifique mais [service] lent.'],
  'a sign that depends on the aspect': ['-La [consommation] est élevée.', '+La [consommation] est faible.'],
  'a counterfactual': ['-Les [portions] auraient pu être plus généreuses.'],
  'a plain fact': ['=Nous avons pris le [menu] du jour.', "=J'ai reçu le [colis] mardi."],
};
