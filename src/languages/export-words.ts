/**
 * What the words of a column's name hint at, in the shipped languages. Entries are in lower case with no accents,
 * and separated by commas. A plural in -s, a compound of two entries and a shortened word need no entry.
 */
export const CUES = {
  review: `review, comment, feedback, opinion, verbatim, testimonial, remark, avis, commentaire, critique, temoignage,
    remarque, resena, comentario, opiniones, kommentar, bewertung, rezension, erfahrungsbericht, recensione, commento,
    commenti, avaliacao, opiniao, resenha`,
  text: 'text, txt, body, content, texte, contenu, corps, texto, contenido, cuerpo, inhalt, testo, contenuto, conteudo',
  /** Words for a text that may as well be the seller's. */
  note: `description, message, snippet, caption, sentence, note, detail, narrative, tweet, complaint, descripcion,
    mensaje, beschreibung, nachricht, descrizione, descricao`,
  question: `what, how, why, which, please, tell us, describe, explain, anything, advice, suggestion, reason, thought,
    quel, quelle, pourquoi, conseil, por que, sugerencia, warum, perche, open ended`,
  title:
    'title, headline, summary, heading, header, subject, titre, objet, resume, titulo, titel, uberschrift, betreff, titolo',
  pros: `pros, pro, positive, like, liked, love, loved, enjoy, enjoyed, the best, best thing, best part, advantage,
    strength, went well, do well, did well, worked well, the good, good thing, positif, avantage, points forts, aime,
    plu, apprecie, ventaja, positivo, lo mejor, gusto, vorteil, vorteile, positiv, gut, gefallen, vantaggi, piaciuto,
    vantagens, gostou`,
  cons: `cons, negative, dislike, disliked, hate, worst, improve, improved, improvement, do better, done better,
    be better, disadvantage, drawback, downside, weakness, weaknesses, the bad, bad thing, negatif, inconvenient,
    points faibles, deplu, ameliorer, amelioration, contra, contro, desventaja, negativo, lo peor, mejorar, nachteil,
    nachteile, negativ, schlecht, verbesserungsvorschlage, svantaggi, migliorare, desvantagens, melhorar`,
  negation: 'not, didn, don, least, less, pas, moins, menos, nicht, non, nao, no le, no te',
  rating: `rating, rate, rated, star, number of stars, score, grade, bubble, satisfaction, satisfied, nps, csat, note,
    etoile, nombre d etoiles, notation, evaluation, puntuacion, calificacion, valoracion, estrella, bewertung, sterne,
    voto, stelle, valutazione, punteggio, nota, estrela, avaliacao, classificacao`,
  overall: 'overall, general, global, globale, generale, gesamt, geral, complessivo',
  verdict: `recommend, recommended, recommendation, voted up, thumb, liked, recommande, recommanderiez,
    recommandation, recomienda, empfehlung, empfohlen, recomenda`,
  date: `date, dt, year month, time, timestamp, at, day, when, millis since epoch, horodateur, horodatage, fecha, marca temporal,
    datum, zeitstempel, data`,
  published: `published, publish, publication, posted, post, created, create, creation, submitted, submit, submission,
    written, recorded, reviewed, publie, publicacion, erstellt, pubblicazione`,
  /** When something else happened, which dates a review only roughly. */
  event: `updated, update, modified, edited, added, sent, start, experience, experienced, stay, stayed, visit, visited,
    travel, trip, flown, purchase, order, sejour, visite, commande, achat`,
  id: `id, uuid, guid, code, handle, slug, ref, reference, identifiant, location id, product number, item number,
    article number`,
  /** Codes that may differ between the sizes or colours of one product, so that its name is better. */
  code: 'asin, parent asin, isbn, sku, ean, gtin, upc',
  /** What gets reviewed. */
  thing: `resource, product, course, hotel, restaurant, app, application, place, business, business unit, company,
    employer, firm, listing, property, item, book, movie, film, game, airline, clothing, drug, package, offering,
    venue, insurer, assureur, attraction, gmap, parent asin, location id, product number, item number, article number, produit, article,
    cours, formation, etablissement, entreprise, societe, producto, curso, empresa, restaurante, produkt, artikel,
    kurs, unternehmen, firma, arbeitgeber, prodotto, corso, azienda, ristorante, produto`,
  /** What stands for the resource when nothing else does. */
  maker: `brand, manufacturer, location name, model name, store location, store address,
    store, shop, branch, seller, vendor, provider, organization, entity, bank, hospital,
    clinic, school, university, park, marque, magasin, boutique, enseigne, agence, marca, tienda, marke,
    filiale, negozio, loja`,
  /** People who may be what is reviewed, and are never an attribute. */
  professional: 'professor, teacher, instructor, lecturer, tutor, doctor, physician, professeur, enseignant, medecin',
  name: 'name, nom, libelle, nombre, nome',
  person: `reviewer, author, user, customer, consumer, client, guest, student, member, buyer, respondent, recipient,
    employee, patient, passenger, traveller, traveler, profile, nickname, first name, last name, full name, surname,
    your name, account, by, who, agent, staff, rep, assignee, driver, manager, owner, host, supervisor, technician, advisor, consultant, critic, writer, participant, person,
    auteur, utilisateur,
    pseudo, prenom, conseiller, autor, usuario, cliente, apellido, kunde, nutzer, benutzer, verfasser, vorname,
    nachname, mitarbeiter, autore, utente, cognome`,
  /** People who serve the reviewer. */
  staff: `agent, staff, rep, assignee, driver, supervisor, technician, advisor, consultant, conseiller, lead, leader,
    head, director`,
  contact: `email, mail, phone, telephone, address, street, zip, postcode, postal, ip, latitude, longitude, lat, lng,
    contact, courriel, adresse, correo, direccion, indirizzo, endereco`,
  /** Those who reply to reviews. */
  owner: 'owner, developer, merchant, seller, manager, management, host, vendor, admin, proprietaire, inhaber',
  reply: 'reply, replies, replied',
  /** A reply in a shop's export, and the review in a survey's. */
  response: 'response, answer, reponse, respuesta, antwort, risposta, resposta',
  attribute: `type, category, categories, class, cabin, status, version, country, nationality, region, state, city,
    location, language, lang, locale, platform, os, device, browser, channel, source, touchpoint, plan, tier, segment,
    group, level, role, job, job title, employee title, position, department, division, industry, tenure, employment,
    gender, sex, age, size, color, colour, style, variant, variation, model, year, verified, condition, route, origin, destination,
    aircraft, pays, ville, langue, statut, categorie, taille, couleur, tipo, pais, ciudad, idioma, categoria, land,
    stadt, sprache, typ, kategorie, paese, citta, lingua, cidade`,
  /** Where `Review` itself keeps its attributes. */
  field: 'attributes',
  count: `count, num, number, nb, total, length, helpful, helpfulness, useful, funny, cool, vote, upvote, thumbs up count,
    contribution, price, amount, hour, duration, progress, rank, index, unnamed, prix, anzahl`,
  average: 'average, avg, mean, aggregate, best rating, worst rating, max, min, moyenne, promedio, durchschnitt',
  /** What a program made of the review. */
  derived: `translated, translation, clean, cleaned, processed, preprocessed, normalized, lemma, lemmatized, stemmed,
    token, tokenized, keyword, sentiment, emotion, polarity, subjectivity, predicted, topic, traduction, traduit`,
  /** Dates that say nothing about the review. */
  unrelated: `scrape, scraped, scraping, crawl, crawled, export, exported, extracted, extraction, collected,
    collection, retrieved, fetched, downloaded, imported, seen, birth, joined, since, release, naissance`,
  picture: 'image, img, photo, picture, avatar, thumbnail, icon, video',
  /** Words that leave a name's meaning as it is. */
  filler: `the, a, an, s, of, your, our, this, is, and, would like, d like, it like, original, raw, full, main, value, node,
    fields, label, im, info, utc, gmt, iso, unix, on, from, url, link,
    de, du, d, l, la, le, votre, del, da, do, di, der`,
} as const;

/** Words that name an attribute when they stand alone. In "Room comments" or "Seat rating" they are a topic. */
export const GROUP_WORDS = `seat, room, trip, purpose, fit, membership, subscription, shift, meal, flight, fare, programme,
  program, term, semester, team, site, area, market, occasion, method, mode, build, edition, format, network, carrier,
  chambre, voyage, habitacion, zimmer`;

/** Questions that ask whether or how much, and so name no side: "How did you like it?" */
export const OPEN_QUESTION = /\b(?:how|why|if|whether)\b|^(?:do|did|would)\b/;

/** What a translation's name ends in. */
export const LANGUAGE_SUFFIX = /. (?:en|eng|english|fr|es|de|pt)$/;

/** How replies to reviews begin. */
export const REPLY_OPENING =
  /^\W*(?:dear|hi|hello|hey|thanks|thank you|we(?:['’]re| are) (?:\w+ )?(?:sorry|glad)|sorry|bonjour|merci|ch[eè]re?|hola|gracias|estimad|hallo|vielen dank|sehr geehrte|liebe|ciao|grazie|gentile|olá|obrigad)/i;

/** What stands in place of a reviewer's name. */
export const NO_NAME = /^(?:anon(?:[iy]m\w*)?|unknown|guest|.*\b(?:customer|user|client|utilisateur|kunde))$/i;

/** What a survey's second header row says of each kind of answer. */
export const ANSWER_KIND = /^(?:open-ended )?response$|^\{"ImportId"/i;

/** Keys under which a JSON record keeps its reviews, even if it has a text of its own. */
export const REVIEW_LISTS = 'reviews, avis, reviewsdata, reviewlist';

/** Words that name a part of an export, beside those for reviews, ratings and sides: "page 2", "most recent". */
export const PART_WORDS = `page, batch, chunk, part, data, results, items, top, most, recent, latest, newest, featured, other,
  more, critical, neutral, mixed, good, bad, one, two, three, four, five`;

/** What programs write in a cell that has no value. Case counts, since NAN and Nat are names. */
export const EMPTY_MARKERS = String.raw`N/A, n/a, #N/A, null, NULL, NaN, nan, NaT, <NA>, undefined, \N, -, --, —, #VALUE!,
  #NAME?, #REF!, #DIV/0!, #NOM?, #VALEUR!`;

/** What also stands for no value in a text, a rating or a date, in any case. */
export const PLACEHOLDERS =
  'n/a, na, n.a., null, nan, none, no positive, no negative, (no title), no title, sans titre';

/** What stands between a rating and the top of its scale: "4 out of 5". */
export const OUT_OF = 'out of, of, sur, von, de, su, van';

/** A scale in a column's name, as in "Rating 1 to 7" or "Note /20": its lowest value, if given, and its highest. */
export const SCALE_IN_NAME = /(?:(\d{1,3}) ?(?:-|–|to|à) ?|\/ ?|out of |sur )(\d{1,3})\W*$/i;

/** Ratings in words, from one star up. */
export const STAR_RATING = /^(?:(one)|(two)|(three)|(four)|(five))(?:[ _]stars?)?$/;

/** Ratings in two words. The first group is the worse. */
export const VERDICT =
  /^(?:(no|n|false|non|faux|nein|não|negative|down|thumbs?[ _-]?down|disliked?|👎|(?:not|non|no|nicht|não)[ _-]?(?:recomm?[ae]nd|empfohlen)\S*)|yes|y|true|oui|vrai|ja|s[ií]m?|positive|up|thumbs?[ _-]?up|liked?|👍|(?:recomm?[ae]nd|empfohlen)\S*)$/u;

/** The verdicts that can answer no other question. */
export const PLAIN_VERDICT = /recom|empfohlen|thumb|[👍👎★⭐]/iu;

/** What a row of totals begins with. */
export const TOTAL_WORDS = 'total, totals, grand total, sum, somme';

/** The languages whose names of months are understood. */
export const MONTH_LOCALES = ['en', 'fr', 'es', 'de', 'it', 'pt', 'nl'];

export function listed(names: string): string[] {
  return names.split(/,\s+/);
}
