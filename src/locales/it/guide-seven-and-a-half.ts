import type * as english from "../en/guide-seven-and-a-half.ts";

export const sevenAndAHalf: typeof english.sevenAndAHalf = {
  cards: {
    heading: "Le carte",
    closer: "Avvicinati a 7½ più del banco, senza sballare. Tutte le carte si danno scoperte.",
    values:
      "Si gioca con le carte spagnole: denari, coppe, spade e bastoni. Dall’asso al 7 valgono il loro numero, le altre mezzo punto.",
    deck: {
      40: "Il mazzo ha 40 carte: per ogni seme, dall’asso al 7, poi fante (10), cavallo (11) e re (12).",
      48: "Il mazzo ha 48 carte: ci sono anche gli 8 e i 9, che valgono mezzo punto come fante (10), cavallo (11) e re (12).",
    },
    deckWhy:
      "La descrizione parla di quaranta carte, ma dà un valore anche all’8 e al 9, quindi si può scegliere tra i due mazzi.",
    shuffle: "Si mescola prima di ogni giro.",
  },
  play: {
    heading: "Il gioco",
    oneOnOne: "Un solo giocatore sfida il banco.",
    firstCard: "Ognuno riceve la prima carta all’inizio del suo turno, senza chiederla.",
    firstCardWhy: "Stando senza carte si potrebbe solo perdere.",
    player:
      "Comincia il giocatore, che chiede una carta alla volta oppure sta. Se supera 7½ sballa, e il banco vince subito.",
    exactly: "Con 7½ esatto la mano si ferma da sola, e non c’è premio.",
    bank: "Poi gioca il banco. Vince se raggiunge o supera il punto del giocatore, e perde se sballa.",
  },
  bank: {
    heading: "Il banco",
    house: "Il banco lo tiene la casa, che gioca sempre per batterti.",
    houseStops: "La casa smette di tirare appena ti raggiunge o ti supera.",
    houseStopsWhy: "A quel punto ha già vinto.",
    twoPlayers:
      "Si gioca in due, uno contro l’altro. Il banco si sorteggia, comincia l’altra persona, e poi il banco tira o sta come vuole.",
    next: {
      random: "Il banco si sorteggia di nuovo a ogni giro.",
      alternate: "Dopo il primo sorteggio, il banco passa di mano a ogni giro.",
    },
    bankerChooses:
      "Il banco che sta con meno punti perde. Se è in vantaggio può tirare ancora, e può sballare.",
    bankerPays:
      "Chi tiene il banco paga e incassa con le proprie fiche, quindi la puntata non può superarle.",
  },
  score: {
    heading: "Il punteggio",
    wins: "Il tavolo tiene il conto delle vittorie. Se c’è una puntata, si paga 1 a 1.",
    winsWhy: "Nella descrizione non si punta.",
  },
  options: {
    cards: {
      label: "Mazzo",
      help: "Il mazzo più grande ha anche gli 8 e i 9, che valgono mezzo punto.",
      values: { 40: "40 carte", 48: "48 carte" },
    },
    bank: {
      label: "Tiene il banco",
      help: "Gioca contro la casa, o contro un’altra persona.",
      values: { house: "La casa", player: "Un altro giocatore" },
    },
    nextBank: {
      label: "Prossimo banco",
      help: "In due, chi tiene il banco dopo il primo giro.",
      values: { random: "A sorte ogni giro", alternate: "A turno" },
    },
  },
  presets: {
    standard: { label: "Contro il banco", help: "Giochi contro la casa, con quaranta carte." },
    "two-players": { label: "In due", help: "Due persone, e il banco si sorteggia." },
  },
  lesson: {
    opening:
      "Avvicinati a 7½ più del banco, senza sballare. Te lo mostrano due mani di prova. Le tue fiche non sono in gioco.",
    half: "Fante, cavallo e re (10, 11, 12) valgono mezzo punto. Le altre carte valgono il loro numero.",
    sixAndAHalf: "6½. Con più di un asso sballeresti, e perderesti prima ancora che il banco tiri una carta.",
    bankBusts: "Il banco vede il tuo punto, e tira finché ti raggiunge o sballa. Stavolta ha sballato.",
    six: "Con 6 conviene stare. Guarda quanto poco serve al banco per batterti.",
    tieLoses:
      "6 pari: vince il banco. Per questo, e perché gioca per ultimo, ha molto più vantaggio che a Blackjack, comunque tu giochi.",
  },
};
