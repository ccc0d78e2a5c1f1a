import { listOf, printable, quote } from "../../util/text.ts";
import type * as english from "../en/grader.ts";
import { cellText } from "./chart.ts";
import { number, ofThe } from "./numbers.ts";

const FORMATS = { csv: "CSV", tsv: "TSV", text: "testo", markdown: "Markdown", xlsx: "xlsx", json: "JSON" };

const SHAPES = {
  grid: "Una griglia",
  "dealer-down-the-side": "Una griglia con il mazziere sulle righe",
  "cell-per-row": "Una cella per riga",
};

const ROW_KINDS = {
  split: "quando dividere",
  double: "quando raddoppiare",
  surrender: "quando arrendersi",
  hard: "mani hard",
  soft: "mani soft",
  natural: "un blackjack",
  totals: "totali",
  pairs: "coppie",
  "first-two": "le prime due carte",
  cards: "totali per numero di carte",
  suits: "mani secondo i semi",
  doubled: "mani raddoppiate",
  free: "mani gratis",
};

const SAMPLE_HANDS = {
  pairs: '"16", "5-8", "17+", "soft 18", "A,7" o "8,8"',
  "first-two": '"A,7", "8,10", "16" o "17+"',
  halves: '"0,5", "4½" o "6+"',
};

const CHART_NEEDS = {
  "up-cards":
    'una riga o una colonna con le carte del mazziere (da 2 ad A), oppure colonne intitolate "mano", "mazziere" e "mossa"',
  "dealer-totals":
    'una riga o una colonna con i totali del mazziere (per esempio da 4 a 20 e da S12 a S20), oppure colonne intitolate "mano", "mazziere" e "mossa"',
  totals: "un totale e una mossa su ogni riga",
};

const LEFT_OUT = {
  indices: "contiene indici di conteggio, e la tabella si valuta senza contare le carte",
  figures: "non contiene mosse",
};

/** How the parts of a hand's or an up card's name are spelt in Italian: `hard 16` is `16 hard`, and `4.5` is `4½`. */
const SPELLINGS = [
  [/hard (\S+)/, "$1 hard"],
  [/(?:soft |^S)(\S+)/, "$1 soft"],
  [/doubled (.*)/, "$1 dopo il raddoppio"],
  [/free (.*)/, "$1 su una mano gratis"],
  [/\((\d)\+ cards\)/, "con $1 carte o più"],
  [/suited/, "dello stesso seme"],
  [/oros/, "di denari"],
  [/copas/, "di coppe"],
  [/espadas/, "di spade"],
  [/bastos/, "di bastoni"],
  [/spades/, "di picche"],
  [/hearts/, "di cuori"],
  [/diamonds/, "di quadri"],
  [/clubs/, "di fiori"],
  [/wild/, "matta"],
  [/natural/, "blackjack"],
  [/T/g, "10"],
  [/0?\.5/, "½"],
] as const;

const handName = (hand: string): string =>
  SPELLINGS.reduce((name, [from, to]) => name.replace(from, to), hand);

/** Has no article, so that it can follow «alla» or «dalla». */
function locationText({ unit, row, column, sheet, file }: english.SourceLocation): string {
  const cell = `${unit === "row" ? "riga" : "linea"} ${row}${column === undefined ? "" : `, colonna ${column}`}`;
  const inFile = sheet === undefined ? cell : `${cell} del foglio ${quote(sheet)}`;
  return file === undefined ? inFile : `${inFile} di ${quote(file)}`;
}

const handList = (hands: readonly string[]): string => hands.map(handName).join("; ");
export const against = (hand: string, vs: string): string =>
  vs === "any" ? handName(hand) : `${handName(hand)} contro ${handName(vs)}`;
export const cited = ({ text, at }: english.Excerpt): string => `${quote(text)} (${locationText(at)})`;
const standOrSplit = (cell: english.Excerpt, hand: string, cause: string): string =>
  `Con ${handName(hand)}, ${cited(cell)} può voler dire stare o dividere: ${cause}. Scrivi P per dividere, o aggiungi una riga come "S = stai".`;

const linesText = (count: number): string => (count === 1 ? "1 riga" : `${count} righe`);

const notes: typeof english.graderNotes = {
  filled: ({ hands, move }) => `Dove manca la riga si intende «${cellText([move])}»: ${handList(hands)}.`,
  "by-total": ({ hands }) =>
    `Dove manca la riga si gioca secondo il totale, senza dividere: ${handList(hands)}.`,
  "unused-rows": ({ hands }) =>
    `Si tralasciano le righe in cui non c’è nulla da decidere: ${handList(hands)}.`,
  skipped: ({ at, text }) =>
    `Non si applica il testo alla ${locationText(at)}: "${printable(text)}" (si valutano solo le celle della tabella).`,
  "more-skipped": ({ at, count }) =>
    `Non si applica nemmeno altro testo che potrebbe contenere regole: ${linesText(count)}, dalla ${locationText(at)}.`,
  "other-lines": ({ at, count }) =>
    `Titoli o note in cui non si riconoscono mosse né mani: ${linesText(count)}, dalla ${locationText(at)}.`,
  "extra-column": (heading) => `Si tralascia la colonna in più ${cited(heading)}.`,
  "left-out": ({ at, holds }) =>
    `Si tralascia il blocco che inizia alla ${locationText(at)}: ${LEFT_OUT[holds]}.`,
  "read-alike": ({ first, second, moves }) =>
    `${cited(first)} e ${cited(second)} si leggono allo stesso modo: «${cellText(moves)}». Se sono mosse diverse, spiega ciascuna in una riga come "X = resa, altrimenti stai".`,
  unreached: ({ cells, shown }) => {
    const listed = cells.slice(0, shown).map(({ hand, vs }) => against(hand, vs));
    const more = cells.length > shown ? `; e ${cells.length - shown} in più` : "";
    return `Diversa dalla tabella migliore, ma senza costo, perché il gioco non arriva mai a quella differenza: ${listed.join("; ")}${more}.`;
  },
  "not-allowed": ({ move }) =>
    `Queste regole non permettono la mossa «${cellText([move])}», quindi in quelle celle vale l’alternativa.`,
  "other-rules": () =>
    "La tabella è stata calcolata per altre regole, ma si valuta con quelle di questo tavolo.",
  untitled: ({ at, kind }) =>
    `Dalle sue mosse, il blocco senza titolo che inizia alla ${locationText(at)} si legge come ${ROW_KINDS[kind]}.`,
  "s-is-yes": ({ at }) =>
    `Nel blocco che inizia alla ${locationText(at)}, "S" si legge come sì, perché compare insieme a N.`,
  "spanish-letters": () =>
    "Le lettere si leggono alla spagnola: P è carta, M stai, D raddoppia, S dividi o rilancia e R resa.",
  "italian-letters": () =>
    "Le lettere si leggono come quelle di questa pagina: C è carta, S stai, R raddoppia o rilancia, D dividi ed E resa.",
  block: ({ at, takenFor }) =>
    `Il blocco che inizia alla ${locationText(at)} si legge come ${listOf(
      takenFor.map((kind) => ROW_KINDS[kind]),
      "e",
    )}.`,
  "range-yields": ({ hand }) => `La riga di ${handName(hand)} prevale sull’intervallo che la comprende.`,
  "surrender-yields": ({ total, pair }) =>
    `La resa con ${handName(total)} non vale dove si divide ${handName(pair)}.`,
  "by-legend": ({ text, moves }) => `Secondo la legenda del file, ${quote(text)} è «${cellText(moves)}».`,
  "no-footnote": ({ text, bare }) => `${quote(text)} si legge come ${quote(bare)}, senza la sua nota.`,
  "unexplained-mark": ({ bare, ...cell }) =>
    `${cited(cell)} si legge come ${quote(bare)}, perché nessuna nota come "* hit if 6-7-8 is possible" ne spiega il segno.`,
  "but-hit": ({ text, moves, cards, hands }) =>
    `${quote(text)} si legge come «${cellText(moves)}», ma si chiede carta con ${listOf([...(cards ? [`${cards} carte o più`] : []), ...hands.map(handName)], "o con")}.`,
  "needs-double": ({ text, allowed }) =>
    `${quote(text)} divide solo se poi si può raddoppiare, e queste regole ${allowed ? "lo permettono" : "lo vietano"}.`,
  date: ({ text, range }) => `La data ${quote(text)} si legge come ${range}.`,
  "s-is-pair": () => 'Una riga come "s8" si legge come una coppia, perché in quelle righe si divide.',
  "pair-by-total": () => 'Una coppia come "16" si legge come un totale: 8,8.',
  "soft-by-card": () => 'Una riga soft come "7" si legge come la carta che accompagna l’asso: A,7.',
};

const problems: typeof english.graderProblems = {
  empty: () => "Il file è vuoto.",
  "not-a-table": () =>
    "Il file non è una tabella: forse è un’immagine, una pagina web, un PDF o un vecchio xls. Salva la tabella come CSV, testo o xlsx.",
  "bad-workbook": () =>
    "Il file è un archivio zip, ma non un xlsx valido. Salva di nuovo la tabella come xlsx o CSV.",
  "file-too-large": ({ megabytes }) => `Il file supera il limite di ${megabytes} MB. È davvero una tabella?`,
  "workbook-too-large": ({ megabytes }) =>
    `Una volta decompresso, il file supera ${megabytes} MB. È davvero una tabella?`,
  "too-many-cells": ({ most }) =>
    `Il file occupa più di ${number(most)} celle. Salva la tabella in un file a parte.`,
  "too-many-moves": ({ most }) =>
    `Il file contiene più di ${number(most)} mosse. Lascia una sola tabella per file.`,
  "too-many-files": ({ most }) => `Una tabella può stare in ${most} file al massimo.`,
  "bad-json": ({ position }) =>
    `Il file non è un JSON valido${position ? `: l’errore è alla posizione ${position}` : ""}.`,
  "bad-json-field": ({ path }) => `Il JSON della tabella è sbagliato in ${quote(path)}. Esportala di nuovo.`,
  "other-version": ({ known }) =>
    `La tabella è di un’altra versione; questo Upcard legge la versione ${known}.`,
  "other-game": ({ given, game, givenTitle = quote(given), title = game }) =>
    `La tabella è per ${givenTitle}, non per ${title}. Scegli quel gioco.`,
  "no-chart": ({ title, needs }) =>
    `Nel file non c’è una tabella ${ofThe(title)}. Ci vuole ${CHART_NEEDS[needs]}. È per un altro gioco?`,
  "only-indices": ({ at }) =>
    `Dalla ${locationText(at)} c’è un elenco di indici di conteggio: sono deviazioni da una tabella, non la tabella stessa. Scegli la tabella, con una mossa per ogni mano.`,
  "only-figures": ({ at }) =>
    `La griglia che inizia alla ${locationText(at)} contiene cifre, non mosse. Scegli la tabella, con una mossa in ogni cella.`,
  "extra-columns": ({ cell }) =>
    `L’intestazione ha colonne in più dopo l’asso, a partire da ${cited(cell)}. Lascia solo le carte del mazziere, da 2 ad A.`,
  "stray-row": ({ row }) =>
    `Le mosse ${cited(row)} non sono in nessun blocco. Dai una mano a quella riga, mettila sotto le carte del mazziere e separa le sue celle come nelle altre.`,
  "spare-move": ({ cell }) =>
    `La mossa ${cited(cell)} non è sotto nessuna carta del mazziere. Controlla la lunghezza di quella riga.`,
  "bad-up-card": ({ cell }) =>
    `${cited(cell)} non è una carta del mazziere. Usa da 2 a 10, o A; se ne mostra due, un totale come 16 o S17.`,
  "pair-or-soft": ({ cell }) =>
    `${cited(cell)} può essere una coppia o una mano soft. Scrivila come "8,8" o "A,8", o intitola il blocco "Coppie" o "Soft".`,
  "cards-or-range": ({ cell }) =>
    `${cited(cell)} può indicare due carte o un intervallo. Scrivi le carte come "5,8", o intitola il blocco "Prime due carte" o "Con più carte".`,
  "bad-hand": ({ cell, notation }) =>
    `${cited(cell)} non è una mano della tabella di questo gioco. Scrivila come ${SAMPLE_HANDS[notation]}.`,
  "no-such-row": ({ cell, hand }) =>
    `${cited(cell)} è per ${handName(hand)}, che non ha una riga nella tabella di questo gioco. Togli quella voce, o controlla il gioco.`,
  "unknown-move": ({ cell, label }) =>
    `Mossa sconosciuta per ${quote(label)}: ${cited(cell)}. Usa le lettere di questa pagina o quelle inglesi, senza mescolarle, o spiega le tue in righe come "X = carta".`,
  "bare-raise": ({ cell, label }) =>
    `Per ${quote(label)}, ${cited(cell)} non dice come giocare dopo il rilancio. Scrivi Rc per chiedere carta (Rh, con le lettere inglesi), o Rs per stare.`,
  "count-index": ({ cell, label }) =>
    `${cited(cell)} è un indice di conteggio per ${quote(label)}, non una mossa. Scrivi la mossa che fai senza contare, e tieni gli indici in un blocco a parte.`,
  "p-on-total": ({ cell, label }) =>
    `Per ${quote(label)}, ${cited(cell)} non può voler dire dividere, come nelle tabelle inglesi. Spiega ogni lettera in una riga come "P = carta".`,
  "no-question": ({ cell, label }) =>
    `${cited(cell)} non risponde a nessuna domanda su ${quote(label)}. Intitola il blocco "Resa" o "Coppie", o scrivi la mossa.`,
  "splits-total": ({ cell, label }) =>
    `${cited(cell)} divide ${quote(label)}, che si legge come un totale. Se è una coppia, scrivila come "8,8" o intitola il blocco "Coppie".`,
  "unclear-legend": ({ cell, legend }) =>
    `Dalla ${locationText(legend.at)} non si capisce che cosa significhi ${cited(cell)}: ${quote(legend.text)}. Dai a ogni mossa il suo codice e spiegalo, come in "X = raddoppia, altrimenti stai".`,
  "defined-twice": ({ cell, first, second }) =>
    `${quote(cell.text)} ha due spiegazioni: ${cited(first)} e ${cited(second)}. Dai a ogni mossa il suo codice.`,
  "two-charts": ({ hand, vs, first, second, cells }) =>
    `Qui ci sono due tabelle, diverse in ${cells === 1 ? "una cella" : `${cells} celle`}: ${against(hand, vs)} è ${cited(first)} e ${cited(second)}. Valutale una alla volta.`,
  "s-beside-stand": ({ cell, hand, stand }) =>
    standOrSplit(cell, hand, `per stare il file usa anche ${cited(stand)}`),
  "s-never-splits": ({ cell, hand }) =>
    standOrSplit(cell, hand, "il file non divide mai, ma ha questa lettera lungo le righe A,A e 8,8"),
  "given-twice": ({ hand, vs, first, second }) =>
    `${first.at.file === second.at.file ? "Il file dà" : "I file danno"} due volte ${against(hand, vs)}: ${cited(first)} e ${cited(second)}. Togline una, o dai un titolo a ogni blocco, come "Hard" e "Soft".`,
  "blank-cell": ({ hand, vs, at }) =>
    `La cella per ${against(hand, vs)} è vuota, alla ${locationText(at)}. Scrivi la sua mossa.`,
  "missing-cell": ({ hand, vs }) =>
    `Il file non ha una mossa per ${against(hand, vs)}. Aggiungi quella cella.`,
  "missing-row": ({ hand }) =>
    `Il file non ha una riga per ${handName(hand)}, e la mossa non è ovvia. Aggiungi quella riga, scegli insieme tutti i file della tabella, o controlla il gioco.`,
};

export const grader: typeof english.grader = {
  title: "Valuta la tua tabella",
  choose: "Scegli un file",
  drop: "o trascinalo su questa pagina",
  formats:
    "CSV, TSV, testo, Markdown, JSON o xlsx, in italiano, inglese o spagnolo. Se la tabella è in più file, sceglili insieme. Restano su questo dispositivo.",
  yours: "La tua tabella",
  ours: "La migliore",
  howRead: "Come è stata letta",
  checkFirst: "Prima controlla qui",
  formatsRead: (formats) => `Formato: ${formats.map((format) => FORMATS[format]).join(", ")}.`,
  block: ({ shape, at, hands }) =>
    `${SHAPES[shape]}, dalla ${locationText(at)}: ${hands} ${hands === 1 ? "mano" : "mani"}.`,
  notes,
  problems,
  wrong: (count) =>
    count === 0
      ? "Nessuna cella sbagliata"
      : count === 1
        ? "1 cella sbagliata"
        : `${count} celle sbagliate, dalla peggiore`,
  under: (least) => `meno ${ofThe(least)}`,
  against,
  instead: (plays, best) => `Tu: ${plays}. Meglio: ${best}.`,
};
