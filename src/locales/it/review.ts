import type * as english from "../en/review.ts";
import { ofThe, the } from "./numbers.ts";

export const review: typeof english.review = {
  title: "Le tue partite",
  game: "Gioco",
  unreadable:
    "Impossibile leggere i tuoi giri passati. I tavoli funzionano lo stesso, e se cancelli i dati parte un nuovo storico.",
  empty: "Ancora nessun giro. Quelli che finisci restano qui, solo su questo dispositivo.",
  forTwo: "Su un dispositivo condiviso, le cifre sono quelle di chi punta.",
  family: "Su un dispositivo condiviso, ogni giro conta per chi allora era il primo nelle regole della casa.",
  figures: {
    rounds: "Giri",
    net: "Risultato",
    bet: "Fiche puntate",
    won: "Vinti",
    lost: "Persi",
    even: "Pari",
    right: "Mosse giuste",
    best: "Giro migliore",
    worst: "Giro peggiore",
  },
  split: "Da dove viene il risultato",
  splitHelp: "Totali progressivi, in fiche. La somma delle voci qui sotto dà il risultato.",
  edge: { house: "Vantaggio del banco", theirs: "Vantaggio avversario", yours: "Il tuo vantaggio" },
  parts: { mistakes: "Errori", clock: "Mosse del timer", luck: "Fortuna", net: "Risultato" },
  sideBets: {
    title: "Puntate laterali",
    head: ["Laterale", "Puntato", "Atteso", "Risultato"],
    help: "Sono comprese nelle cifre qui sopra. La perdita attesa di una puntata laterale conta come vantaggio del banco, e il resto del suo risultato come fortuna.",
    included: (net) => `Di cui ${net} dalle puntate laterali`,
  },
  unpriced: (count) => `Giri ancora da valutare: ${count}.`,
  tooFew: (fewest) => `Servono ${fewest} giri con puntata per dire quanto è insolita la tua fortuna.`,
  ordinaryLuck: "La tua fortuna è stata nella norma.",
  goodLuck: { some: "Hai avuto fortuna.", much: "Hai avuto molta fortuna.", asFar: "bene o meglio" },
  badLuck: { some: "Hai avuto sfortuna.", much: "Hai avuto molta sfortuna.", asFar: "male o peggio" },
  rarity: (share, asFar, deviation) =>
    `Tra chi punta e gioca come te, ${share} andrebbe così ${asFar}. Una deviazione standard vale ${deviation} fiche.`,
  about: (share) => `circa ${the(share)}`,
  under: (share) => `meno ${ofThe(share)}`,
  rounds: "Giri",
  round: (place) => `Giro ${place}`,
  result: { won: "Vinto", lost: "Perso", even: "Pari" },
  live: "Con amici",
  mistakes: (count) => (count === 1 ? "1 errore" : `${count} errori`),
  newer: "Più recenti",
  older: "Più vecchi",
  range: (first, last) => `Da ${last} a ${first}`,
  replay: {
    missing: "Questo giro non è nel tuo storico, o è danneggiato.",
    previous: "Indietro",
    next: "Avanti",
    end: "Fine",
    restart: "Inizio",
    export: "Esporta",
    stepOf: (step, of) => `Passo ${step} di ${of}`,
    bets: "Le puntate sono fatte.",
    void: "Il giro è nullo.",
    clean: "Nessun errore in questo giro.",
    unpriced: "Questo giro è ancora da valutare.",
    mistake: (played, better, cost) =>
      `Errore: con «${played}» ci hai rimesso in media ${cost}. Meglio «${better}».`,
    unstakedMistake: (played, better) => `Errore: «${played}». Meglio «${better}».`,
    sized: (move, chips) => `${move} per ${chips}`,
    toMistake: (step) => `Errore al passo ${step}`,
  },
  keeping: {
    title: "Per non perderli",
    reminder:
      "Un browser può cancellare tutto questo: Safari lo fa dopo sette giorni senza visite. Installa Upcard, o esporta i dati.",
    granted:
      "Questo browser ha accettato di conservare i tuoi dati anche se manca spazio. Se cancelli i dati del sito li perdi comunque, quindi esportali ogni tanto.",
    notGranted:
      "Questo browser non ha accettato di conservare i tuoi dati, e può cancellarli se manca spazio. Esportali ogni tanto.",
    safari:
      "Safari cancella i dati di un sito dopo sette giorni senza visite, ma risparmia le app installate. Per installare Upcard, scegli Condividi e poi Aggiungi alla schermata Home. L’app ha una memoria sua: esporta qui e importa lì.",
  },
  data: {
    title: "I tuoi dati",
    intro:
      "Fiche, impostazioni, posti ai tavoli online, giri e progressi sono salvati solo in questo browser.",
    export: "Esporta",
    exportHelp: "Salva tutto in un file. Tienilo per te: contiene le chiavi dei tuoi posti.",
    import: "Importa",
    importHelp: (megabytes) => `Sostituisci tutto con un file esportato, fino a ${megabytes} MB.`,
    erase: "Cancella",
    eraseHelp: "Elimina tutto da questo browser.",
    confirmImport: (rounds) =>
      `Sostituire tutti i tuoi dati, piani compresi, con quelli di questo file? Giri giocati che contiene: ${rounds}. Non si può annullare.`,
    roundsLeftOut:
      "Questo browser non può conservare i giri, quindi si importano solo fiche, impostazioni e posti.",
    noChecksum: "Il file è vecchio e non ha un codice di controllo, quindi qualche danno potrebbe sfuggire.",
    confirmErase: "Cancellare tutto: fiche, impostazioni, giri e progressi? Non si può annullare.",
    replace: "Sostituisci tutto",
    eraseAll: "Cancella tutto",
    working: "Un momento…",
    exported: "I tuoi dati sono stati esportati.",
    exportedWithout: {
      rounds:
        "Fiche, impostazioni e posti sono stati esportati. Questo browser non è riuscito a leggere giri ed errori, quindi nel file non ci sono.",
      storage:
        "Giri ed errori sono stati esportati. Questo browser non è riuscito a leggere fiche, impostazioni e posti, quindi nel file non ci sono.",
      unsaved:
        "I tuoi dati sono stati esportati, ma una parte è danneggiata, e nel file mancano le fiche o le impostazioni che non si sono potute salvare al suo posto. Metti da parte i dati danneggiati ed esporta di nuovo.",
    },
    imported: "I tuoi dati sono stati importati.",
    erased: "I tuoi dati sono stati cancellati.",
    failed: "La memoria del browser è piena o non disponibile.",
    unchanged: "Non è cambiato nulla.",
    faults: {
      "too-large": (megabytes) => `Il file supera il limite di ${megabytes} MB.`,
      foreign: () => "Non è un file completo di dati di Upcard.",
      version: () => "Il file viene da un’altra versione di Upcard. Forse una più recente può aprirlo.",
      checksum: () =>
        "Il file non corrisponde al suo codice di controllo: è stato modificato o danneggiato dopo l’esportazione.",
      table: (name) => `Il file contiene un tavolo che Upcard non conosce: «${name}».`,
      entry: (name) => `La voce «${name}» del file è danneggiata.`,
      round: (number) => `Il giro ${number} del file è danneggiato, ripetuto o contro le regole.`,
      mistake: (number) => `L’errore ${number} del file è danneggiato.`,
    },
  },
};
