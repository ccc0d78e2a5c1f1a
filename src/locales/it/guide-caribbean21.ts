import type * as english from "../en/guide-caribbean21.ts";

export const caribbean21: typeof english.caribbean21 = {
  aim: {
    heading: "Lo scopo",
    closer: "Avvicinati a 21 più del mazziere, senza sballare. Le figure valgono 10, e l’asso vale sempre 1.",
    caribbean21:
      "Un asso con due carte da dieci è un Caribbean 21. Batte ogni altro 21, anche dopo aver diviso.",
    threeCards:
      "Un Caribbean 21 è fatto di quelle tre carte e basta, in qualsiasi ordine. Può farlo anche il mazziere, e batte ogni altro 21.",
    bust: "Oltre 21 sballi e perdi subito, anche se poi sballa pure il mazziere.",
  },
  deal: {
    heading: "La distribuzione",
    shoe: (decks) => `Il sabot contiene ${decks} da 52 carte.`,
    faceUp: "Tu ricevi due carte e il mazziere una, tutte scoperte. Non c’è carta coperta.",
    order: "Si dà una carta a ogni posto, poi una seconda, e per ultima quella del mazziere.",
  },
  moves: {
    heading: "Le tue mosse",
    hitOrStand: "Puoi chiedere carta o stare.",
    double:
      "Puoi raddoppiare in qualsiasi momento con due o più carte: dopo aver chiesto carta, diviso o perfino raddoppiato. Poi puoi ancora chiedere carta.",
    doubleOnce:
      "Ogni mano può raddoppiare una volta, in qualsiasi momento, con due o più carte: anche dopo aver chiesto carta o diviso. Poi puoi ancora chiedere carta.",
    mostDoubles: (count) => `Una mano può raddoppiare al massimo ${count} volte.`,
    mostDoublesWhy:
      "La descrizione non pone limiti, e senza un limite una puntata di 10 può diventare di milioni.",
    doubleStake:
      "Ogni volta si raddoppia tutta la posta della mano e si riceve una carta. Poi la mano continua.",
    surrender:
      "Puoi arrenderti in qualsiasi momento, cedendo metà di tutta la posta della mano. Le mani divise si arrendono una per una.",
    anyTime:
      "«In qualsiasi momento» vuol dire ogni volta che tocca a te decidere. Una mano che ha sballato o si è fermata è chiusa.",
    standsAt21: "A 21 la mano si ferma da sola.",
    insuresAt21:
      "A 21 la mano si ferma da sola, a meno che tu possa ancora assicurarti. In quel caso scegli se stare, arrenderti o assicurarti.",
  },
  split: {
    anyTwo:
      "Divisione: due carte qualsiasi, uguali o no, diventano due mani, e ognuna riceve un’altra carta. Gli assi non fanno eccezione.",
    twoCardsOnly: "Si divide solo una mano di due carte esatte.",
    once: "Puoi dividere una volta.",
    upTo: (maxHands) => `Puoi dividere fino ad avere ${maxHands} mani.`,
    limitWhy:
      "La descrizione non pone limiti, ma parla di dividere le due carte iniziali, e con una terza mano il gioco ottimale batte la casa di circa l’8%. Perciò di norma si divide una volta sola.",
  },
  insurance: {
    heading: "L’assicurazione",
    offered:
      "Se il mazziere mostra un asso, puoi assicurarti quando vuoi e per quanto vuoi, e aggiungere altro dopo, fino a metà della tua puntata totale.",
    pays: "L’assicurazione si regola alla fine. Paga 9 a 1 se le due carte successive del mazziere valgono entrambe dieci.",
    cap: "Il tetto è metà di quanto il tuo posto ha ancora in gioco quando ti assicuri. L’assicurazione non viene mai rimborsata.",
    turnGoesOn: "Dopo l’assicurazione tocca ancora a te, e il timer non si ferma.",
    none: "Questo tavolo non offre l’assicurazione.",
  },
  dealer: {
    heading: "Il mazziere",
    draws: "Il mazziere tira con 16 o meno e sta sul 17, anche se tutte le mani rimaste sono Caribbean 21.",
    drawsWhy: "La descrizione non dice quando tira; altre fonti sul gioco danno questa regola.",
    noDraw: "Se non resta nessuna mano in gioco, il mazziere non tira.",
    noDrawButForInsurance:
      "Se non resta nessuna mano in gioco, il mazziere non tira, salvo due carte esatte per decidere un’eventuale assicurazione.",
  },
  payouts: {
    heading: "I pagamenti",
    win: "Una mano vincente paga 1 a 1.",
    bonusAfterSplit: "Il Caribbean 21 paga 3 a 2, anche dopo aver diviso.",
    bonusOnInitialHand: "Il Caribbean 21 paga 3 a 2, ma solo sulla mano iniziale.",
    initialHand:
      "La mano iniziale è quella che non è stata divisa. Dopo aver diviso, il Caribbean 21 paga 1 a 1.",
    bonusOn: {
      stake: "Il 3 a 2 si paga su tutta la posta della mano, raddoppi compresi.",
      bet: "Il 3 a 2 si paga sulla puntata iniziale, e i raddoppi si pagano 1 a 1.",
    },
    bonusOnWhy:
      "Di norma si paga su tutta la posta di una mano non divisa, il che lascia alla casa lo 0,112% contro il gioco ottimale. Le fonti sul gioco online non concordano, e citano lo 0,19%. La variante «Online» le interpreta in un modo che dà lo 0,1906%. Non è quella predefinita, perché infrange la regola per cui il mazziere vince tutti i pareggi, e la coincidenza può essere un caso.",
    topTieWins: "Il mazziere vince tutti i pareggi tranne uno: il tuo Caribbean 21 batte il suo.",
    tiesLose: "Il mazziere vince tutti i pareggi.",
    topTieLoses: "Anche il pareggio tra due Caribbean 21 va al mazziere.",
  },
  options: {
    bonusOn: {
      label: "Il 3 a 2 si paga su",
      help: "Se il Caribbean 21 prende 3 a 2 anche sui raddoppi, o solo sulla puntata iniziale.",
      values: { stake: "Tutta la posta", bet: "Puntata iniziale" },
    },
    maxDoubles: {
      label: "Massimo di raddoppi",
      help: "Quante volte può raddoppiare una stessa mano.",
      values: { 0: "Nessun limite" },
    },
    bonusAfterSplit: {
      label: "Bonus dopo la divisione",
      help: "Anche su una mano divisa il Caribbean 21 paga 3 a 2.",
    },
    playerWinsTopTie: {
      label: "Vinci il pareggio più alto",
      help: "Il tuo Caribbean 21 batte quello del mazziere.",
    },
    insurance: {
      label: "Assicurazione",
      help: "Contro un asso, puoi scommettere sul Caribbean 21 del mazziere, pagato 9 a 1.",
    },
  },
  presets: {
    standard: {
      label: "Standard",
      help: "Il gioco classico: otto mazzi, e il mazziere vince tutti i pareggi.",
    },
    online: {
      label: "Online",
      help: "3 a 2 solo sulla puntata iniziale, anche dopo aver diviso, e il tuo Caribbean 21 batte quello del mazziere.",
    },
  },
  lesson: {
    opening:
      "Sembra il Blackjack, ma hai più libertà e i pareggi vanno al banco. Prova due mani. Le tue fiche non sono in gioco.",
    ten: "Hai 10 contro un debole 6, e non c’è carta coperta. Qui il raddoppio non chiude il tuo turno.",
    eleven: "L’asso vale sempre 1: hai 11, non 21. Ma puoi raddoppiare ancora: la posta passa da 20 a 40.",
    twenty: "Potresti ancora chiedere carta, raddoppiare o arrenderti. Con 20 non serve.",
    redoubledWin:
      "Hai puntato 10 e vinto 40. La mano migliore, un asso e due carte da dieci, è il Caribbean 21 e paga 3 a 2.",
    fourteen:
      "Qui puoi dividere due carte qualsiasi, non solo le coppie. 14 è poco contro un 9: fai ripartire il re da capo.",
    nineteen: "Al re è arrivato un 9, e con 19 conviene stare.",
    twelve: "La seconda mano ha 12, e così vince solo se il mazziere sballa.",
    secondTwenty: "20. Ora tira il mazziere, fino a 17.",
    tieLoses:
      "Il tuo 20 vince, ma il 19 perde contro 19: i pareggi vanno al banco. È il prezzo di tanta libertà.",
  },
};
