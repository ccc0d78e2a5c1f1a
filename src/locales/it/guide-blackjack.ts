import type * as english from "../en/guide-blackjack.ts";

export const blackjack: typeof english.blackjack = {
  aim: {
    heading: "Lo scopo",
    closer: "Avvicinati a 21 più del mazziere, senza sballare.",
    values: "Le figure valgono 10. L’asso vale 11 o 1, come conviene alla mano.",
    bust: "Oltre 21 sballi e perdi subito, anche se poi sballa pure il mazziere.",
    bustMayReturn:
      "Oltre 21 sballi e perdi, anche se poi sballa pure il mazziere. Solo un suo blackjack può restituirti parte della posta.",
    blackjack:
      "Fai blackjack se le tue prime due carte sono un asso e una carta da dieci. Dopo aver diviso, le stesse due sono un 21 normale.",
  },
  deal: {
    heading: "La distribuzione",
    shoe: (decks) => `Il sabot contiene ${decks}.`,
    shoeWhy:
      "Le regole seguono i tavoli elettronici Club99. Nella loro descrizione manca l’elenco delle impostazioni, quindi i valori predefiniti sono di Upcard.",
    order:
      "Le carte si danno in senso orario, una alla volta, in due passate. La prima del mazziere resta coperta, la seconda è scoperta.",
    dealerLast: "A ogni passata il mazziere si serve per ultimo.",
  },
  offers: {
    heading: "Assicurazione e pagamento alla pari",
    insuranceHeading: "L’assicurazione",
    neither: "Questo tavolo non offre né l’assicurazione né il pagamento alla pari.",
    order:
      "Se il mazziere mostra un asso, fa l’offerta a ogni posto, in ordine e una volta sola, prima di controllare la carta coperta.",
    insuranceWithoutBlackjack: "Chi non ha blackjack può assicurarsi per metà esatta della puntata.",
    insuranceForAll: "Chiunque, anche con un blackjack, può assicurarsi per metà esatta della puntata.",
    insurancePays: "L’assicurazione paga 2 a 1 se il mazziere ha blackjack.",
    noInsurance: "Questo tavolo non offre l’assicurazione.",
    evenMoney:
      "Chi ha blackjack può incassare subito alla pari. Se così non resta nessuno in gioco, il mazziere non controlla.",
    evenMoneyPays: "Il pagamento alla pari è di 1 a 1.",
    noEvenMoney: "Questo tavolo non offre il pagamento alla pari.",
  },
  moves: {
    heading: "Le tue mosse",
    hitOrStand:
      "Puoi chiedere carta o stare. Puoi chiederne finché non fai 21, sballi o arrivi a undici carte.",
    hitWithoutCap:
      "Puoi chiedere carta o stare. Puoi chiederne finché non fai 21 o sballi, senza limite di carte.",
    standsAt21: "Una mano si ferma da sola a 21, soft o hard, e ogni volta che può soltanto stare.",
    elevenCards:
      "Anche una mano di undici carte, contando le prime due, si ferma da sola, e non vince nulla in più.",
    elevenCardsWhy: "Undici carte sono un limite, non un premio.",
  },
  double: {
    anyTwo: "Raddoppio: con due carte qualsiasi, raddoppi la puntata e ricevi una sola altra carta.",
    onTotals: (low, high) =>
      `Raddoppio: con due carte che fanno da ${low} a ${high} hard, raddoppi la puntata e ricevi una sola altra carta.`,
    forLess:
      "Puoi raddoppiare per meno: aggiungi quante fiche intere vuoi, da 1 fino alla puntata della mano.",
    afterSplit: "Una mano divisa può raddoppiare alle stesse condizioni.",
    notAfterSplit: "Una mano divisa non può raddoppiare.",
  },
  split: {
    byRank: (maxHands) =>
      `Divisione: due carte uguali (due re, ma non re e donna) diventano due mani, fino a ${maxHands} in tutto.`,
    byValue: (maxHands) =>
      `Divisione: due carte dello stesso valore (anche re e donna) diventano due mani, fino a ${maxHands} in tutto.`,
    inTurn:
      "Quando dividi, la seconda carta apre una nuova mano accanto alla prima, con la stessa puntata. La prima riceve una carta e si gioca fino in fondo. Le altre ricevono la loro solo al proprio turno.",
    acesAgain: "Gli assi si possono ridividere.",
    acesAgainCount:
      "Gli assi ridivisi contano per il massimo di mani, e si possono ridividere anche se non possono chiedere carta.",
    acesOnce: "Gli assi si dividono una volta sola.",
    acesPlayOn: "Gli assi divisi si giocano come ogni altra mano divisa.",
    acesOneCard: "Gli assi divisi ricevono una carta ciascuno.",
    acesFinished: "Un asso diviso non può né chiedere carta né raddoppiare.",
  },
  surrender: {
    none: "Questo tavolo non permette la resa.",
    allowed: "Resa: come prima mossa, e mai dopo aver diviso, lasci la mano cedendo metà della puntata.",
    timing: {
      "ace-and-ten": "Viene dopo il controllo del mazziere: è una resa tardiva.",
      ace: "È tardiva contro un asso, perché il mazziere ha già controllato, e anticipata contro una carta da dieci: lì salvi la metà anche se ha blackjack.",
      none: "Dato che il mazziere non controlla, è una resa anticipata: salvi la metà anche se ha blackjack.",
    },
    earlyAgainstTen:
      "Contro una carta da dieci è una resa anticipata: salvi la metà anche se il mazziere ha blackjack.",
    beaten: "Se poi il mazziere ha blackjack, perdi comunque tutta la puntata: è una resa tardiva.",
    notAgainstAce: "Non puoi arrenderti se il mazziere mostra un asso.",
  },
  dealer: {
    heading: "Il mazziere",
    peek: {
      "ace-and-ten":
        "Se mostra un asso o una carta da dieci, il mazziere controlla la carta coperta. Se ha blackjack, il giro finisce lì.",
      ace: "Il mazziere controlla la carta coperta solo se mostra un asso. Se ha blackjack, il giro finisce lì.",
      none: "Il mazziere non controlla se ha blackjack prima che tu giochi.",
    },
    unpeekedBlackjack: {
      all: "Un blackjack che il mazziere non aveva controllato prende tutta la tua posta, raddoppi e divisioni compresi.",
      original:
        "Un blackjack che il mazziere non aveva controllato prende solo la puntata iniziale, dalla tua prima mano. Riprendi ciò che hai aggiunto per raddoppiare o dividere, anche da una mano sballata.",
      "original-and-busted":
        "Un blackjack che il mazziere non aveva controllato prende una puntata iniziale da ogni mano ancora in gioco, e riprendi ciò che hai aggiunto per raddoppiarla. Una mano sballata perde tutta la posta.",
    },
    holeCard: "La carta coperta si gira quando tutti hanno giocato. Se sono tutti fuori, non viene mostrata.",
    out: "Una mano è fuori se ha sballato, si è arresa o ha incassato alla pari.",
    holeCardTurned: "La carta coperta si gira quando tutti hanno giocato, a meno che siano tutti fuori.",
    holeCardChecked:
      "Se sono tutti fuori ma un risultato dipende ancora dalla carta coperta, il mazziere la guarda, e la mostra solo se fa blackjack. Fino ad allora quella posta resta sul tavolo.",
    holeCardCheckedWhy: "Ogni puntata va regolata, anche l’assicurazione e le laterali.",
    hitsSoft17: "Il mazziere tira fino a 17, e sul 17 soft tira ancora.",
    standsOnSoft17: "Il mazziere tira fino a 17, e sul 17 soft sta.",
    noDraw: "Se restano solo blackjack, il mazziere gira la carta coperta e non ne tira altre.",
    noDrawWithCharlies:
      "Se restano solo blackjack e Charlie, il mazziere gira la carta coperta e non ne tira altre.",
    noDrawWhy: "Nessuna carta cambierebbe il risultato.",
  },
  payouts: {
    heading: "I pagamenti",
    win: "Una mano vincente paga 1 a 1.",
    blackjack: (won, staked) => `Il blackjack paga ${won} a ${staked} e batte ogni altro 21.`,
    blackjackWhy: "La descrizione lascia in bianco la quota del blackjack.",
    tiesPush: "In caso di pareggio riprendi la puntata.",
    blackjacksPush: "Due blackjack pareggiano.",
    tiesLose: "A pari punti vince il mazziere.",
    blackjacksLose: "Due blackjack sono pari, quindi anche lì vince il mazziere.",
    blackjacksLoseWhy: "La descrizione non fa eccezioni.",
    charlie: (charlie) =>
      `${charlie} carte senza sballare sono un Charlie. Si ferma da solo, e lo batte soltanto un blackjack del mazziere.`,
    charlieWhy: "Così un Charlie ha la stessa sorte, che il mazziere controlli o no.",
    charliePays: "Il Charlie paga 1 a 1.",
    noCharlie: "A questo tavolo non c’è il Charlie.",
    noCharlieWhy:
      "La descrizione ne dà la quota ma non il numero di carte, quindi non vale finché non se ne fissa uno.",
  },
  options: {
    blackjackPays: { label: "Il blackjack paga", help: "La quota pagata a un blackjack vincente." },
    dealerHitsSoft17: {
      label: "Il mazziere tira sul 17 soft",
      help: "Il mazziere tira su un 17 in cui un asso vale 11.",
    },
    peek: {
      label: "Il mazziere controlla",
      help: "Con quali carte scoperte guarda se ha blackjack prima che tu giochi.",
      values: { "ace-and-ten": "Con asso o dieci", ace: "Solo con l’asso", none: "Mai" },
    },
    splitBy: {
      label: "Si dividono carte",
      help: "Un re fa coppia solo con un altro re, oppure con qualsiasi carta da dieci.",
      values: { rank: "Uguali", value: "Di pari valore" },
    },
    resplitAces: {
      label: "Ridividere gli assi",
      help: "Un asso diviso che riceve un altro asso si può dividere di nuovo.",
    },
    hitSplitAces: {
      label: "Carta sugli assi divisi",
      help: "Gli assi divisi continuano a giocare, invece di ricevere una sola carta.",
    },
    doubleAfterSplit: { label: "Raddoppio dopo la divisione", help: "Una mano divisa può raddoppiare." },
    doubleOn: {
      label: "Si raddoppia con",
      help: "Le mani di due carte che possono raddoppiare, anche dopo aver diviso.",
      values: { any: "Due carte qualsiasi", "9-11": "Da 9 a 11 hard", "10-11": "10 o 11 hard" },
    },
    surrender: { label: "Resa", help: "Puoi lasciare le prime due carte cedendo metà della puntata." },
    charlie: {
      label: "Charlie",
      help: "Questo numero di carte senza sballare batte tutto, tranne un blackjack del mazziere.",
      values: { 0: "No" },
    },
    tiesLose: {
      label: "Il pareggio perde",
      help: "A pari punti la puntata va al mazziere, invece di tornare a te.",
    },
    insurance: {
      label: "Assicurazione",
      help: "Contro un asso, puoi scommettere metà della puntata sul blackjack del mazziere.",
    },
    evenMoney: {
      label: "Pagamento alla pari",
      help: "Contro un asso, il tuo blackjack può incassare subito 1 a 1.",
    },
    blackjackTakes: {
      label: "Il blackjack del mazziere prende",
      help: "Che cosa perdi, dopo aver raddoppiato o diviso, contro un blackjack che il mazziere non aveva controllato.",
      values: {
        all: "Tutte le puntate",
        original: "Solo l’iniziale",
        "original-and-busted": "Iniziali e sballate",
      },
    },
    surrenderAgainst: {
      label: "Resa contro",
      help: "Contro quali carte del mazziere puoi arrenderti, se il tavolo lo permette.",
      values: { any: "Qualsiasi carta", "not-ace": "Tutte tranne l’asso" },
    },
    blackjackBeatsSurrender: {
      label: "Il blackjack annulla la resa",
      help: "Chi si arrende perde tutta la puntata contro un blackjack che il mazziere non aveva controllato.",
    },
    doubleForLess: {
      label: "Raddoppio per meno",
      help: "Raddoppiando puoi aggiungere meno dell’intera puntata.",
    },
    splitCards: {
      label: "Carte alle mani divise",
      help: "Se le due mani ricevono la seconda carta insieme, o ciascuna al proprio turno.",
      values: { together: "Insieme", "in-turn": "A turno" },
    },
  },
  presets: {
    club99: { label: "Club99", help: "Il gioco classico: sei mazzi, e il blackjack paga 3 a 2." },
    "vegas-strip": {
      label: "Vegas Strip",
      help: "Quattro mazzi, e si dividono due carte da dieci qualsiasi.",
    },
    european: {
      label: "Europeo",
      help: "Il mazziere non controlla, si divide una volta e si raddoppia da 9 a 11. Una carta coperta che nessuno vede è come se non ci fosse.",
    },
    "single-deck": {
      label: "Un mazzo",
      help: "Un solo mazzo, ma il blackjack paga 6 a 5 e il mazziere tira sul 17 soft.",
    },
    charlie: { label: "Charlie di cinque", help: "Cinque carte senza sballare vincono." },
    "vegas-shoe": {
      label: "Sabot di Las Vegas",
      help: "Sei mazzi, resa tardiva e assi da ridividere, ma il mazziere tira sul 17 soft.",
    },
    "double-deck": { label: "Due mazzi", help: "Due mazzi, e il mazziere tira sul 17 soft." },
    uk: {
      label: "Britannico",
      help: "Il mazziere non controlla, e il suo blackjack prende anche raddoppi e divisioni. Si raddoppia con due carte qualsiasi.",
    },
    "european-surrender": {
      label: "Europeo con resa",
      help: "Il mazziere non controlla, e c’è la resa anticipata, tranne contro l’asso.",
    },
    australian: {
      label: "Australiano",
      help: "Otto mazzi, e si raddoppia da 9 a 11. Il mazziere non controlla, ma il suo blackjack prende solo puntate iniziali e mani sballate.",
    },
  },
  lesson: {
    opening:
      "Avvicinati a 21 più del mazziere, senza sballare. Te lo mostrano due mani di prova. Le tue fiche non sono in gioco.",
    soft16:
      "Il tuo asso vale 11, o 1 se 11 è troppo. Per questo il 16 è «soft»: nessuna carta ti fa sballare.",
    hard14:
      "L’asso scende a 1: è un 14 «hard». La carta coperta vale spesso dieci, quindi quel 9 può ben essere un 19.",
    twenty: "20 basta e avanza. Ora il mazziere gira la carta coperta, e deve tirare fino a 17.",
    beats19:
      "Il tuo 20 batte il 19. Se pareggi riprendi la puntata; asso e dieci serviti, un blackjack, pagano 3 a 2.",
    eights:
      "16 è una brutta mano, ma con un’altra puntata una coppia diventa due mani. E il 6 del mazziere è debole.",
    eleven: "11 è un ottimo inizio. Se raddoppi, la posta diventa doppia e ricevi una sola altra carta.",
    eighteen: "21! La seconda mano ha 18. Lascia rischiare il mazziere.",
    dealerBusts:
      "Il mazziere ha dovuto tirare sul 16 e ha sballato. Ma se sballi prima tu, perdi comunque: è il vantaggio del banco.",
  },
};
